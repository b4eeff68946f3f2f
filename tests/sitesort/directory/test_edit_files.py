"""Reading an export back with `label FILE`."""

import pytest

import sitesort
from sitesort.cli import run
from sitesort.directory.edit_files import apply_file
from tests.support.crawls import execute_sql
from tests.support.directories import make_verdict
from tests.support.visits import SimulatedDirectory, build_html


@pytest.fixture
def directory(tmp_path):
    simulated = SimulatedDirectory(str(tmp_path / "directory.db"))
    simulated.add_sample()
    simulated.add("sum.test", "=Sums", {"science": 0.6}, description="+1 for sums")
    simulated.visit(simulated.add_seed("http://shop.test/", "food"), {"": build_html("Explicit", "adult")})
    execute_sql(simulated.location, "UPDATE sites SET updated_at = '2020-01-01 00:00:00.000000'")
    assert run(["export", "sites", "--db", simulated.location, "-o", str(tmp_path / "sites.csv")]) == 0
    return simulated


def apply_export(directory, tmp_path, old=b"", new=b""):
    path, warnings = tmp_path / "sites.csv", []
    path.write_bytes(path.read_bytes().replace(old, new, 1))
    return apply_file(directory.location, path, warnings.append), warnings


def test_unchanged_export_changes_nothing(directory, tmp_path):
    before = execute_sql(directory.location, "SELECT * FROM sites")
    assert apply_export(directory, tmp_path) == (
        [],
        ["sites.csv changes no site.".replace("sites.csv", str(tmp_path / "sites.csv"))],
    )
    assert execute_sql(directory.location, "SELECT * FROM sites") == before


def test_export_is_recognized_with_capitalized_headers(directory, tmp_path):
    header = (tmp_path / "sites.csv").read_bytes().partition(b"\n")[0]
    assert apply_export(directory, tmp_path, header, header.replace(b"_", b" ").title())[0] == []


def test_outdated_export_does_not_revert_changes(directory, tmp_path):
    directory.update(directory.load(1), verdict=make_verdict({"adult/dating": 0.9}))
    sitesort.label(2, db=directory.location, title="Newer")
    before = execute_sql(directory.location, "SELECT * FROM sites")
    _, warnings = apply_export(directory, tmp_path)
    assert "cook.example/ has changed since the export" in warnings[0]
    assert execute_sql(directory.location, "SELECT * FROM sites") == before


def test_changed_category_applies_after_score_changed(directory, tmp_path):
    directory.update(directory.load(4), verdict=make_verdict({"science": 0.7}))
    rows, _ = apply_export(directory, tmp_path, b",science,", b",education,")
    assert [(row["id"], row["category"]) for row in rows] == [(4, "education")]


def test_repeated_category_does_not_clear_adult_status(directory, tmp_path):
    (tmp_path / "own.csv").write_text("url,category,adult\nshop.test,Food,no\n")
    assert apply_file(directory.location, tmp_path / "own.csv", print) == []
