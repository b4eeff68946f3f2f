"""The Scrapy project: fetches sites, extracts their pages and classifies each site."""
