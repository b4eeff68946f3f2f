import json
from datetime import timedelta

import pytest

import sitesort
from sitesort.cli import run
from sitesort.demo import SITES
from sitesort.runs import importing
from storage.schema.records import get_utc_now

FOOTBALL, FOOD = ((SITES / name / "index.html").read_text() for name in ("saltmarsh-rovers", "copper-ladle"))
NOINDEX = '<meta name="robots" content="noindex">'
COMPARED_FIELDS = ("url", "title", "description", "language", "state", "kind", "category", "score", "categories")


def build_record(url, html=FOOTBALL, age_days=1):
    return {"url": url, "html": html, "fetched_at": get_utc_now() - timedelta(days=age_days)}


def load_listings(db):
    return sorted(([site[name] for name in COMPARED_FIELDS] for site in sitesort.export_sites(db=db)), key=str)


def load_topics(db):
    return {site["url"]: (site["category"] or "").split("/")[0] for site in sitesort.export_sites(db=db)}


@pytest.fixture
def db(tmp_path):
    return tmp_path / "imported.db"


def test_import_matches_crawl(web, tmp_path, location):
    records, urls = [], []
    for name in ("saltmarsh-rovers", "xinghe-clinic", "sarv-farm"):
        pages = {f"/{path.name}".removesuffix("index.html"): path.read_text() for path in (SITES / name).iterdir()}
        urls.append(web.site(pages).url)
        records += [{"url": urls[-1].rstrip("/") + path, "html": html} for path, html in pages.items()]
    sitesort.crawl(urls, tmp_path / "crawled.db", allow_private=True, delay=0)
    summary = sitesort.import_pages(records, location)
    assert (summary.sites, summary.pages) == (3, 9)
    assert load_listings(location) == load_listings(tmp_path / "crawled.db")
    by_site = {result.id: (result.category, result.title) for result in sitesort.classify_by_site(records)}
    assert by_site == {site["url"]: (site["category"], site["title"]) for site in sitesort.export_sites(db=location)}


def test_crawl_refreshes_only_due_imported_sites(web, db):
    old, recent = web.site({"/": FOOD}), web.site({"/": FOOD})
    sitesort.import_pages([build_record(old.url, age_days=100), build_record(recent.url, age_days=0)], db)
    assert old.paths == recent.paths == []
    sitesort.crawl(db=db, allow_private=True, delay=0)
    assert load_topics(db) == {old.url: "food", recent.url: "sports"}
    assert sitesort.import_pages({"url": old.url, "html": FOOTBALL}, db).skipped == {"undated": 1}


def test_noindex_is_obeyed(db):
    records = [
        build_record("https://closed.example/", NOINDEX + FOOTBALL),
        build_record("https://closed.example/open"),
        build_record("https://open.example/"),
        build_record("https://open.example/closed", NOINDEX + FOOD),
    ]
    sitesort.import_pages(records, db)
    assert [site["url"] for site in sitesort.search("football", db=db)] == ["https://open.example/"]
    assert not list(sitesort.search("lentil", db=db))


def test_interrupted_import_resumes(db, tmp_path, monkeypatch):
    dump = tmp_path / "dump.jsonl"
    dump.write_text("".join(json.dumps({"url": f"s{number}.example", "html": FOOD}) + "\n" for number in range(5)))
    store_sites, batch_sizes = importing.store_downloaded_sites, []

    def store_first_batch(connection, context, downloads):
        if batch_sizes:
            raise KeyboardInterrupt
        batch_sizes.append(len(downloads))
        return store_sites(connection, context, downloads)

    with monkeypatch.context() as patch:
        patch.setattr(importing, "COMMIT_BATCH_SIZE", 2)
        patch.setattr(importing, "store_downloaded_sites", store_first_batch)
        assert run(["import", str(dump), "--db", str(db)]) == 130
    summary = sitesort.import_pages(dump, db)
    assert (summary.sites, summary.skipped) == (5 - batch_sizes[0], {"up-to-date": batch_sizes[0]})
    assert list(load_topics(db).values()) == ["food"] * 5


def test_older_dump_never_replaces_content(db):
    sitesort.import_pages([build_record("a.example")], db)
    summary = sitesort.import_pages([build_record("a.example", FOOD, age_days=99)], db, force=True)
    assert (summary.skipped, load_topics(db)) == ({"newer-content": 1}, {"http://a.example/": "sports"})


def test_older_dump_never_overrides_noindex(db):
    sitesort.import_pages([build_record("a.example", NOINDEX + FOOD)], db)
    assert not sitesort.import_pages([build_record("a.example", age_days=9)], db, force=True).sites


def test_force_imports_same_dump_again(db):
    records = [build_record("a.example/x", FOOD, age_days=2), build_record("a.example")]
    assert sitesort.import_pages(records[::-1], db, pages_per_site=1).pages_over_limit == 1
    assert sitesort.import_pages(records, db, force=True).pages == 2


def test_dump_without_content_keeps_listing(db):
    sitesort.import_pages([build_record("a.example", age_days=9)], db)
    records = [build_record(url, NOINDEX) for url in ("a.example/x", "b.example/x")]
    assert sitesort.import_pages(records, db).skipped == {"no-content": 1}
    assert load_topics(db) == {"http://a.example/": "sports"}


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
def test_shards_imported_separately_give_same_listing(location, db, order):
    paths = sorted((SITES / "saltmarsh-rovers").iterdir())
    records = [build_record(f"a.example/{path.name}", path.read_text(), age) for age, path in enumerate(paths)]
    sitesort.import_pages(records, db)
    for index in order:
        sitesort.import_pages(records[index], location)
    assert load_listings(location) == load_listings(db) and len(list(sitesort.export_pages(db=location))) == 3


@pytest.mark.parametrize("step", [1, -1])
def test_noindex_home_page_in_another_shard_excludes_site(db, step):
    for record in [build_record("a.example/", NOINDEX, age_days=2), build_record("a.example/news")][::step]:
        sitesort.import_pages(record, db)
    assert not list(sitesort.search("football", db=db))


def test_much_newer_dump_replaces_all_pages(db):
    sitesort.import_pages([build_record(f"a.example/{path}", age_days=99) for path in ("", "old")], db)
    assert sitesort.import_pages(build_record("a.example", FOOD), db).pages == 1
    assert load_topics(db) == {"http://a.example/": "food"}


def test_edits_survive_import(db):
    sitesort.import_pages([build_record(url, age_days=9) for url in ("edited.example", "removed.example")], db)
    sitesort.label("edited.example", "travel", db=db)
    sitesort.remove("removed.example", db=db)
    summary = sitesort.import_pages([build_record(url, FOOD) for url in ("edited.example", "removed.example")], db)
    assert summary.skipped == {"excluded": 1} and load_topics(db)["http://edited.example/"] == "travel"


def test_pages_go_to_existing_directory_site(db):
    sitesort.import_pages([build_record("a.example/club/", age_days=9) | {"site": "a.example/club/"}], db)
    sitesort.import_pages([build_record("a.example/", FOOD), build_record("a.example/club/news")], db)
    assert load_topics(db) == {"http://a.example/": "food", "http://a.example/club/": "sports"}


def test_missing_input_creates_no_database(db):
    assert run(["import", "nope.warc", "--db", str(db)]) == 1 and not db.exists()
