"""Scrapy settings. crawler.fetch handles redirects, retries, cookies, robots.txt and delays, so no middleware does."""

from crawler.extract.parsing.limits import MAX_BYTES
from crawler.runtime import get_max_concurrency

BOT_NAME = "sitesort"
SPIDER_MODULES = ["crawler.spider"]
# sitesort.toml also holds the options of other commands, which the spider must tell apart from typos.
SITESORT_SETTINGS_SCHEMA = "sitesort.cli.schema.SETTINGS_SCHEMA"

# file:, ftp: and data: URLs and a proxy from the environment are disabled: each would bypass the address filter.
DOWNLOAD_HANDLERS_BASE = dict.fromkeys(["http", "https"], "crawler.fetch.handler.DownloadHandler")
DOWNLOADER_MIDDLEWARES_BASE: dict[str, int] = {}
SPIDER_MIDDLEWARES_BASE: dict[str, int] = {}
# The crawler listens on no port.
EXTENSIONS_BASE = {"scrapy.extensions.corestats.CoreStats": 0, "scrapy.extensions.feedexport.FeedExporter": 0}
TELNETCONSOLE_ENABLED = False
REMOTE_CONTROL_ENABLED = False

DOWNLOAD_MAXSIZE = MAX_BYTES
DOWNLOAD_WARNSIZE = 0
COMPRESSION_MAX_ENCODINGS = 2
CONNECTION_KEEPALIVE_TIMEOUT = 15
CONCURRENT_CONNECTIONS_PER_HANDLER = get_max_concurrency()
# The number of visits bounds the requests in flight. With Scrapy's bound, unresponsive hosts would block the rest.
RESPONSE_MAX_ACTIVE_SIZE = 0

FEED_EXPORT_ENCODING = "utf-8"
LOG_LEVEL = "INFO"
