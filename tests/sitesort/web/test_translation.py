import string
import tomllib
from collections import Counter
from datetime import UTC, datetime

import pytest

from classifier.verdict import GRADES
from crawler.extract import PageKind, Status
from crawler.fetch.errors import FetchErrorKind
from sitesort.web.translation import LANGUAGES, LOCALE_DIRECTORY, get_translator, negotiate_language
from storage.schema.flags import FlagCode
from storage.schema.records import Actor, ChangeKind, RunKind, State
from storage.sites.submissions import ReportReason

ENUMERATIONS = {
    "actors": Actor,
    "changes": ChangeKind,
    "error_kinds": FetchErrorKind,
    "flags": FlagCode,
    "grades": GRADES,
    "kinds": PageKind,
    "reasons": Status,
    "report_reasons": ReportReason,
    "run_kinds": RunKind,
    "states": State,
    "statuses": Status,
}


def collect_placeholders(messages):
    """Map each key to its placeholder names, or each group to its own such map."""
    return {
        key: collect_placeholders(value)
        if isinstance(value, dict)
        else {name for _, name, _, _ in string.Formatter().parse(value) if name}
        for key, value in messages.items()
        if not key.endswith("_one")
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_locale_has_same_keys_and_placeholders_as_english(language):
    expected = collect_placeholders(get_translator("en").messages)
    assert collect_placeholders(get_translator(language).messages) == expected


def test_message_keys_are_unique_across_areas():
    paths = LOCALE_DIRECTORY.glob("*/en.toml")
    counts = Counter(key for path in paths for key in tomllib.loads(path.read_text("utf-8")))
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(("group", "values"), ENUMERATIONS.items())
def test_every_enumeration_value_has_a_label(group, values):
    assert set(get_translator("en").messages[group]) == set(values)


@pytest.mark.parametrize(
    ("language", "date", "expected"),
    [("en", (2025, 3, 21), "2025-03-21"), ("fa", (2025, 3, 20), "۱۴۰۳/۱۲/۳۰"), ("fa", (2025, 3, 21), "۱۴۰۴/۰۱/۰۱")],
)
def test_format_date_uses_language_calendar(language, date, expected):
    assert get_translator(language).format_date(datetime(*date, tzinfo=UTC)) == expected


@pytest.mark.parametrize(
    ("status", "error_kind", "expected"),
    [
        ("error", "dns", "域名无法解析。"),
        ("error", "http-503", "服务器返回 HTTP 503。"),
        ("empty", None, "该网页没有文字。"),
    ],
)
def test_format_reason(status, error_kind, expected):
    assert get_translator("zh").format_reason(status, error_kind) == expected


@pytest.mark.parametrize(
    ("header", "expected"), [("de,zh-XX;q=0.8,en;q=0.5", "zh"), ("en;q=0.1, FA-ir", "fa"), ("*;q=x,,;", "en")]
)
def test_negotiate_language(header, expected):
    assert negotiate_language(header) == expected


def test_page_follows_accept_language(shared_directory):
    page = shared_directory.create_client().get_html("/category/sports", headers={"Accept-Language": "fa"})
    assert (page.html["lang"], page.html["dir"], page.h1.get_text()) == ("fa", "rtl", "ورزش")


def test_language_link_persists_across_requests(shared_directory):
    client = shared_directory.create_client()
    client.get_html("/?lang=zh")
    assert client.select_texts("/category/sports", "h1") == ["体育"]
