import pytest

from crawler.visit.frontier import Frontier


def get_first_round(*paths):
    frontier = Frontier()
    frontier.add_urls(f"http://a.test{path}" for path in paths)
    return [url.removeprefix("http://a.test") for url in frontier.pop_round()]


def test_deep_links_that_differ_by_ids_count_as_one():
    assert get_first_round("/tags/a/4e92/1.html", "/tags/f/5b82/1.html", "/7.html", "/8.html") == [
        "/7.html",
        "/tags/a/4e92/1.html",
    ]


def test_round_alternates_directories_without_files():
    assert get_first_round("/news/cup", "/news/league", "/shop/boots", "/logo.PNG") == [
        "/news/cup",
        "/shop/boots",
        "/news/league",
    ]


def test_low_priority_paths_come_last():
    assert get_first_round("/login", "/research") == ["/research"]
    assert get_first_round("/login", "/privacy-policy") == ["/login", "/privacy-policy"]


@pytest.mark.parametrize(
    "about_path", ["/en/company/about-us.html", "/html/gywm/", "/%D8%AF%D8%B1%D8%A8%D8%A7%D8%B1%D9%87-%D9%85%D8%A7"]
)
def test_about_page_comes_first(about_path):
    paths = get_first_round("/news", "/shop", "/en/company/team/1.html", about_path)
    assert (paths[0], len(paths)) == (about_path, 4)


def test_shortest_about_path_is_preferred():
    assert get_first_round("/news", "/about/board", "/about/")[0] == "/about/"
