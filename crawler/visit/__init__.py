"""Crawling of one site within its page budget."""
