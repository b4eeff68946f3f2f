"""Titles, descriptions, language, links and redirect targets."""
