import pytest

import sitesort
from crawler.inputs.seeds.seed import Seed
from crawler.scheduling.seeding import add_seeds
from storage.queue.status import load_overview
from tests.support.crawls import execute_sql
from tests.support.directories import DirectoryBuilder

# A category cell, the categories that it gives, and a part of its warning.
CELLS = [
    *((cell, [], None) for cell in ("", "N/A", "#N/A", "?", "-", " none ", "未分类", "#REF!")),
    ("food | Football", ["food", "sports/football"], None),
    ("food, law;travel", ["food", "law", "travel"], None),
    ("Law | n/a", ["law"], None),
    ("Q&A/..", [], "not a valid category"),
    ("x" * 3000, [], "not a valid category"),
    ("a\x1bb", [], "not a valid category"),
    ("footbal", [], "did you mean sports/football?"),
    ("Sports > Footbal", [], "did you mean sports/football?"),
    ("Q&A", ["Q&A"], "added to the directory"),
    ("q&a", ["Q&A"], None),
    ("Bread, butter", ["Bread, butter"], "added to the directory"),
    ("Sports/Curling", ["sports/Curling"], "added to the directory"),
    ("کتاب‌ها", ["کتاب‌ها"], "added to the directory"),
]


@pytest.fixture
def builder(location):
    builder = DirectoryBuilder(location)
    with builder.database:
        yield builder


def test_add_seeds_resolves_category_cells(builder):
    warnings, count_query = [], "SELECT count(*) FROM categories"
    [(category_count,)] = execute_sql(builder.location, count_query)
    add_seeds(
        builder.database, [Seed(f"site{index}.test", case[0]) for index, case in enumerate(CELLS)], warnings.append
    )
    stored = [[each["category"] for each in row["categories"]] for row in sitesort.export_sites(builder.location)]
    assert stored == [categories for _, categories, _ in CELLS]
    assert all(part in warning for part, warning in zip([case[2] for case in CELLS if case[2]], warnings, strict=True))
    assert execute_sql(builder.location, count_query) == [(category_count + 4,)]


def test_new_and_known_sites_get_same_seed_data(builder):
    add_seeds(builder.database, [Seed("known.test")], print)
    add_seeds(builder.database, [Seed(host, "food", {"owner": "我们"}) for host in ("known.test", "new.test")], print)
    known, new = ({**row, "id": 0, "url": "", "updated_at": ""} for row in sitesort.export_sites(builder.location))
    assert known == new and (new["category"], new["owner"]) == ("food", "我们")
    assert [(each.kind, each.after) for each in sitesort.changes("1d", builder.location)] == [("given", "food")] * 2
    assert execute_sql(builder.location, "SELECT revision FROM sites ORDER BY id") == [(1,), (2,)]
    assert len(execute_sql(builder.location, "SELECT * FROM memberships")) == 2
    with builder.database.open_connection() as connection:
        assert (load_overview(connection).states, load_overview(connection).backlog) == ({"pending": 2}, 2)
