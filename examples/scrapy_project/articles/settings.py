SPIDER_MODULES = ["articles.spider"]
ROBOTSTXT_OBEY = True
TELNETCONSOLE_ENABLED = False
REMOTE_CONTROL_ENABLED = False

# These two lines add a `verdict` field to every item.
ITEM_PIPELINES = {"sitesort.ClassificationPipeline": 300}
SITESORT_MODEL = "web"
