"""The schema of sitesort.toml, for `scrapy crawl`, which shares the file with the command line."""

from typer.main import get_command

from sitesort.cli import app
from sitesort.cli.settings import TyperSchema

SETTINGS_SCHEMA = TyperSchema(get_command(app))
