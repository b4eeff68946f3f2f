"""Crawls without a network: real extraction, page writes and site finishing, on given responses."""

from datetime import timedelta

from crawler.config.options import CrawlOptions
from crawler.extract import Page, Status, extract_html
from crawler.fetch.result import FetchResult
from crawler.inputs.seeds.seed import Seed
from crawler.listing.finishing import ListingContext, finish_site, store_finished_sites
from crawler.listing.states.visit_result import VisitResult
from crawler.scheduling.failures import record_failures
from crawler.scheduling.seeding import add_seeds
from crawler.visit.records import build_page_write
from storage.directory.models import load_model_record
from storage.pages.contents import load_pages, save_pages
from storage.queue.due import load_outdated_sites
from storage.schema.records import get_utc_now
from storage.sites.updates import load_site
from tests.support.directories import FOOTBALL, RECIPE, DirectoryBuilder, make_run

TEXTS = {
    "sports": FOOTBALL,
    "food": RECIPE,
    "adult": "Free porn videos and hardcore xxx sex movies with nude pornstars, erotic webcams and porn pictures.",
    "none": "We meet every first Tuesday inside our old hall; everybody is welcome to come along.",
}


def build_html(title, topic="sports", head=""):
    return f"<html lang=en><head><title>{title}</title>{head}</head><h1>{title}</h1><p>{title} {TEXTS[topic]}</p>"


def build_failure(status=Status.ERROR, error_kind="http-500"):
    return lambda url: FetchResult(Page(url, status, "it failed"), error_kind)


DISALLOWED = build_failure(Status.DENIED, None)
REFUSED = build_failure(error_kind="refused")


class SimulatedDirectory(DirectoryBuilder):
    def __init__(self, location, model=None):
        super().__init__(location, model)
        self.options, self.started_at, self.run = CrawlOptions(), get_utc_now(), make_run(run_id=0)
        self.begin_run()

    def begin_run(self, day=0):
        """Start a run `day` days after the directory was created."""
        with self.database.open_connection() as connection:
            model_id = load_model_record(connection).id
        self.run = make_run(model_id, self.started_at + timedelta(days=day), self.run.id + 1)
        self.context = ListingContext(self.model, self.run, self.options)

    def end_run(self):
        return record_failures(self.database, self.run, self.options)

    def load(self, site_id):
        with self.database.open_connection() as connection:
            return load_site(connection, site_id)

    def load_pages(self, site_id):
        with self.database.open_connection() as connection:
            return {"/" + page.url.split("/", 3)[3]: page for page in load_pages(connection, site_id)}

    def fetch(self, site_id, responses, **result_fields):
        """Store the pages of a visit, and return its `FinishedSite`.

        `responses` maps each path below the site's URL to HTML, or to a function from a URL to a `FetchResult`.
        """
        with self.database.begin_transaction() as connection:
            site, known = load_site(connection, site_id), {page.url: page for page in load_pages(connection, site_id)}
            results = [_build_result(site.start_url + path, response) for path, response in responses.items()]
            writes = [
                build_page_write(site, each, known.get(each.page.url), index) for index, each in enumerate(results)
            ]
            save_pages(connection, writes)
            pages = [write.page for write in writes]
            fields = {
                "has_content": any(page.status in (Status.OK, Status.DUPLICATE) for page in pages),
                "has_changed": any(page.changed for page in pages) or not known.keys() <= {page.url for page in pages},
                "is_complete": True,
            }
            return finish_site(connection, self.context, site_id, VisitResult(pages[0], **fields | result_fields))

    def store(self, finished):
        with self.database.begin_transaction() as connection:
            store_finished_sites(connection, [finished])
            return load_site(connection, finished.site.id)

    def visit(self, site_id, responses, **result_fields):
        return self.store(self.fetch(site_id, responses, **result_fields))

    def reclassify(self, site_ids):
        self.begin_run()
        with self.database.begin_transaction() as connection:
            shards = {load_site(connection, site_id).schedule.shard for site_id in site_ids}
            sites = [site for shard in shards for site in load_outdated_sites(connection, self.run, shard, 1000)]
            store_finished_sites(connection, [finish_site(connection, self.context, site.id, None) for site in sites])

    def add_seed(self, url, category=""):
        return add_seeds(self.database, [Seed(url, category)], lambda _: None)[0]


def _build_result(url, response):
    return FetchResult(extract_html(response, url, crawled=True)) if isinstance(response, str) else response(url)
