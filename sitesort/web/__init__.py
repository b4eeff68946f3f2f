"""The directory's web pages and JSON API."""
