"""Crawl and reclassification runs: local, scheduled and on a cluster."""
