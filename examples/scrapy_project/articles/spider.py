import scrapy


class ArticleSpider(scrapy.Spider):
    """Yield the title and paragraphs of each page under the start URL."""

    name = "articles"

    async def start(self):
        yield scrapy.Request(self.url)

    def parse(self, response):
        yield {
            "url": response.url,
            "title": response.css("title::text").get(),
            "text": response.css("p ::text").getall(),
        }
        urls = map(response.urljoin, response.css("a::attr(href)").getall())
        yield from response.follow_all(url for url in urls if url.startswith(self.url))
