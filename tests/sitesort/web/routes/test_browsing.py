import pytest

import sitesort
from sitesort.web.settings import parse_about_texts
from tests.support.directories import TRAP


@pytest.mark.parametrize(
    ("path", "selector", "expected"),
    [
        ("/category/sports", ".entry h3", ["Town Club", "綠茵周刊"]),
        ("/category/sports", ".category-list a", ["Football 1"]),
        ("/category/sports/football", ".breadcrumbs a", ["All categories", "Sports", "Football"]),
        ("/category/sports/football", ".entry .tag", ["Sports › Football"]),
        ("/category/sports?order=newest", ".entry h3", ["綠茵周刊", "Town Club"]),
        ("/category/?order=name&language=en", ".entry h3", [TRAP, "Cook", "Town Club"]),
        ("/category/sports?language=zh", ".entry h3", ["綠茵周刊"]),
        ("/search?q=penalty&category=sports", "mark", ["penalty"]),
    ],
)
def test_listing_page_content(shared_directory, path, selector, expected):
    assert shared_directory.create_client().select_texts(path, selector) == expected


def test_home_counts_sites_by_topic(shared_directory):
    assert "Sports 2" in shared_directory.create_client().select_texts("/", ".topics h3")


def test_site_page_lists_pages_and_history(shared_directory):
    client, path = shared_directory.create_client(), f"/site/{shared_directory.club.id}"
    assert len(client.select_texts(path, ".pages li")) == 2
    assert client.select_texts(path, ".history strong") == ["Listed"]


def test_next_links_reach_every_filtered_site_once(sample_directory):
    for index in range(23):
        language = "fa" if index else "en"
        sample_directory.builder.add(f"s{index}.example", f"Inn {index}", {"travel": 0.7}, language=language)
    client = sample_directory.create_client()
    for path in ("/category/travel?language=fa", "/search?q=inn&language=fa"):
        titles = []
        while path:
            page = client.get_html(path)
            titles += [title.get_text() for title in page.select(".entry h3")]
            path = (page.select_one("[rel=next]") or {}).get("href")
        assert sorted(titles) == sorted(f"Inn {index}" for index in range(1, 23))


def test_only_editors_see_scores(shared_directory):
    visitor, editor = shared_directory.create_client(), shared_directory.create_client().sign_in()
    for path in ("/category/sports", "/search?q=penalty", f"/site/{shared_directory.club.id}"):
        assert not visitor.select_texts(path, ".confidence") and editor.select_texts(path, ".confidence")


def test_search_page_past_the_end_shows_last_page(shared_directory):
    client = shared_directory.create_client()
    assert client.select_texts("/search?q=league&page=7", ".entry h3") == client.select_texts(
        "/search?q=league", ".entry h3"
    )


def test_search_form_drops_filters(shared_directory):
    form = (
        shared_directory.create_client().get_html("/search?q=penalty&category=sports&language=en").select_one(".search")
    )
    assert [(field["name"], field["dir"]) for field in form.select("input")] == [("q", "auto")]


def test_language_links_count_matches(sample_directory):
    sample_directory.builder.add("penalty.example", "Penalty", {"law": 0.9}, language="fa")
    links = sample_directory.create_client().select_texts("/search?q=penalty&language=fa", ".filter a")
    assert "Persian 1" in links and not any(link.startswith("Chinese") for link in links)


def test_merged_category_redirects(sample_directory):
    sitesort.merge_categories("games", "sports", sample_directory.location)
    response = sample_directory.create_client().get("/category/games?order=name", follow_redirects=False)
    assert (response.status_code, response.headers["location"]) == (301, "/category/sports?order=name")


def test_about_text_is_home_meta_description(shared_directory):
    client = shared_directory.create_client(
        about=parse_about_texts(['Our "best" <links> & more.\n\nSecond.', "fa: درباره"])
    )
    assert client.get_html("/").select_one("[name=description]")["content"] == 'Our "best" <links> & more.'
    assert client.select_texts("/", "#about p") == ['Our "best" <links> & more.', "Second."]
    assert client.select_texts("/?lang=fa", "#about p") == ["درباره"]
