"""A Scrapy project that uses the sitesort item pipeline. Run: scrapy crawl articles -a url=URL -O items.jsonl"""
