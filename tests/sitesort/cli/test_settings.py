from pathlib import Path

import pytest


@pytest.fixture
def extract(sitesort):
    Path("page.txt").write_text("Some words.")
    return lambda *flags: sitesort("extract", "page.txt", *flags)


def test_precedence_is_flag_then_variable_then_file(extract, monkeypatch):
    assert extract().out.startswith("ID ")
    Path("sitesort.toml").write_text('format = "csv"\nthreshold = 0.4', "utf-8-sig")
    assert extract().out.startswith("\ufeffid,")
    monkeypatch.setenv("SITESORT_FORMAT", "jsonl")
    assert extract().out.startswith("{")
    assert extract("--format", "table").out.startswith("ID ")


def test_command_table_overrides_top_level_keys(extract):
    Path("sitesort.toml").write_text('format = "csv"\n[extract]\nformat = "jsonl"\n[classify]\nformat = "table"')
    assert extract().out.startswith("{")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ('fromat = "csv"', "fromat is not an option of any command; did you mean format?"),
        ("[extract]\nthreshold = 1", "threshold is not an option of extract"),
        ("[extrakt]", "[extrakt] is not a command; did you mean extract?"),
        ('format = "yaml"', "format in sitesort.toml"),
        ('format = ["csv", "jsonl"]', "format in sitesort.toml"),
        ("format = csv", "sitesort.toml is not valid TOML"),
    ],
)
def test_invalid_settings_file_is_reported(extract, settings, cause):
    Path("sitesort.toml").write_text(settings)
    extract().assert_refused(cause)


def test_list_setting_reaches_the_crawl_options(sitesort):
    Path("sitesort.toml").write_text('allow_private = false\nallow-range = ["10.0.0.0/8", "nonsense"]')
    sitesort("classify", "page.txt").assert_refused("'nonsense'")


def test_invalid_value_error_names_its_source(sitesort, monkeypatch):
    monkeypatch.setenv("SITESORT_THRESHOLD", "high")
    sitesort("classify", "page.txt").assert_refused("SITESORT_THRESHOLD")
    sitesort("classify", "page.txt", "--threshold", "7").assert_refused("--threshold")
