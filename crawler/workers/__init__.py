"""Worker processes, each with one long-lived Scrapy download handler."""
