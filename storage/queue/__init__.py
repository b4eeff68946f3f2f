"""The crawl queue, runs and their statistics."""
