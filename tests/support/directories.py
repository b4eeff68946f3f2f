"""Directories built without a crawl, for tests of the code that reads and edits them."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from classifier.modelfile import save_model
from classifier.training.taxonomy_fitting import train_from_taxonomy
from crawler.config.options import CrawlOptions
from crawler.extract import extract_text
from crawler.listing.directory.directory_model import DirectoryModel, change_model
from crawler.listing.finishing import ListingContext, finish_site, store_finished_sites
from crawler.listing.search.indexing import reindex_site
from crawler.listing.states.visit_result import VisitResult
from crawler.urls.domains import build_site_address
from sitesort.directory.catalog import Catalog
from sitesort.directory.editing import apply_edit
from sitesort.directory.maintenance import remove
from storage.database import Database
from storage.pages.contents import PageWrite, save_pages
from storage.schema.columns import hash_key
from storage.schema.records import (
    Actor,
    NewSite,
    PageContent,
    PageRecord,
    Run,
    RunKind,
    SiteUpdate,
    StoredVerdict,
    get_utc_now,
    has_adult_category,
)
from storage.sites.registry import add_sites
from storage.sites.updates import load_site, update_site

FOOTBALL = "The striker scored twice in the football match, and the goalkeeper saved a penalty in the league final."
RECIPE = "This recipe bakes the dough with butter and flour. Simmer the sauce, chop the onions and serve the soup."
TRAP = "<script>alert(1)</script><img src=x onerror=alert(1)>\"'&{{7*7}}"

_TEMPORARY_DIRECTORY = TemporaryDirectory(prefix="sitesort-")


@cache
def get_model_path():
    """Return a small model, so that tests are fast and independent of the built-in model's weights."""
    path = Path(_TEMPORARY_DIRECTORY.name, "topics.model")
    save_model(train_from_taxonomy(Path(__file__).parents[1] / "data" / "topics.yaml"), path)
    return path


def make_run(model_id=1, started_at=None, run_id=1):
    return Run(run_id, RunKind.CRAWL, model_id, {}, started_at or get_utc_now(), None, None, 0, 0, {}, {})


def make_verdict(scores):
    """Build a verdict from a mapping of categories to scores, the main category first."""
    category, score = next(iter(scores.items()), (None, 0.2))
    return StoredVerdict(category, category or "travel/hotels", score, tuple(scores.items()))


class DirectoryBuilder:
    def __init__(self, location, model=None):
        self.location = location
        self.database = Database(location, create=True)
        self.model_id = change_model(self.database, model or get_model_path())
        self.model = DirectoryModel(self.database)

    def add(self, host, title="", scores=None, *, description="", texts=(), language="en", **fields):
        """Add a site, and finish a visit that found one page for each of `texts`.

        `scores` replaces the model's verdict, and `fields` are those of `update`.
        """
        url = f"http://{host}" if "/" in host else f"http://{host}/"
        context = ListingContext(self.model, make_run(self.model_id), CrawlOptions())
        with self.database.begin_transaction() as connection:
            [site] = add_sites(connection, [NewSite(build_site_address(url))], get_utc_now())
            writes = [_build_page_write(site, index, title, text, language) for index, text in enumerate(texts)]
            save_pages(connection, writes)
            entry_page = _build_page_write(site, 0, title, "", language).page
            result = VisitResult(entry_page, has_content=True, has_changed=True, is_complete=True)
            finished = finish_site(connection, context, site.id, result)
            assert finished.analysis, finished.transition.update.reason
            analysis = replace(finished.analysis, language=language)
            listing = replace(analysis.listing, title=title, description=description, problems=())
            if scores is not None:
                listing, content_hash = (
                    replace(listing, verdict=make_verdict(scores)),
                    _get_adult_hash(make_verdict(scores)),
                )
                analysis = replace(analysis, adult=replace(analysis.adult, content_hash=content_hash))
            store_finished_sites(connection, [replace(finished, analysis=replace(analysis, listing=listing))])
            reindex_site(connection, load_site(connection, site.id))
        return self.update(site, **fields)

    def update(self, site, actor=Actor.CRAWL, **fields):
        """Set fields of `SiteUpdate`, and `verdict`, `kind`, `hidden`, `featured` or `edited_categories`."""
        with self.database.begin_transaction() as connection:
            return update_site(connection, site.id, actor, _build_update(load_site(connection, site.id), fields))

    def edit(self, site, edit):
        with self.database.begin_transaction() as connection:
            return apply_edit(connection, Catalog.read(connection), load_site(connection, site.id), edit)

    def remove(self, site):
        remove(site.id, self.location)

    def add_sample(self):
        """Return two dicts of sites by name: five public ones, and one per non-public state with the word `secret`."""
        football, public = {"sports/football": 0.9}, {}
        public["club"] = self.add(
            "club.example", "Town Club", football, description="Fixtures", texts=[FOOTBALL, RECIPE]
        )
        public["cook"] = self.add("cook.example", "Cook", {"food/recipes": 0.6, "health": 0.55}, texts=[RECIPE])
        public["zh"] = self.add(
            "zh.example", "綠茵周刊", {"sports": 0.7}, texts=["足球聯賽的最新賽況。"], language="zh"
        )
        public["fa"] = self.add("fa.example", "دانش", {"science": 0.8}, texts=["کتاب‌های فیزیک و شیمی"], language="fa")
        public["trap"] = self.add(
            "trap.example", TRAP, {"games": 0.65}, description=TRAP + "!", texts=[f"chess {TRAP}"]
        )
        secret = {"description": "secret words", "texts": [f"secret {FOOTBALL}"]}
        private = {
            "adult": self.add("secret-1.example", "secret", {"sports/football": 0.9, "adult/dating": 0.8}, **secret),
            "hidden": self.add("secret-2.example", "secret", football, hidden=True, **secret),
            "delisted": self.add("secret-3.example", "secret", football, health="delisted", **secret),
            "removed": self.add("secret-4.example", "secret", football, **secret),
            "unsorted": self.add("secret-5.example", "secret", {}, **secret),
        }
        self.remove(private["removed"])
        return public, private


def _build_update(site, fields):
    crawled = replace(site.crawled, kind=fields.pop("kind", site.crawled.kind))
    if verdict := fields.pop("verdict", None):
        crawled, fields = replace(crawled, verdict=verdict), {"adult_content_hash": _get_adult_hash(verdict)} | fields
    overrides = replace(
        site.overrides,
        hidden=fields.pop("hidden", site.overrides.hidden),
        featured=fields.pop("featured", site.featured),
        categories=fields.pop("edited_categories", site.overrides.categories),
    )
    return SiteUpdate(**{"crawled": crawled, "overrides": overrides} | fields)


def _get_adult_hash(verdict):
    return 1 if has_adult_category(verdict.categories) else None


def _build_page_write(site, index, title, text, language):
    url = f"{site.url}{index or ''}"
    record = PageRecord(
        url,
        "ok",
        "",
        get_utc_now(),
        site.schedule.visit_number,
        fetch_order=index,
        title=title,
        language=language,
        text_hash=hash_key(text),
    )
    return PageWrite(site.id, record, PageContent(extract_text(text, title, url).positions.to_bytes(), text, b""))
