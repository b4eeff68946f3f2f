import pytest

from crawler.extract import extract_html
from crawler.extract.listing.site import ListingProblem, PageSummary, SiteListing, choose_site_listing
from tests.crawler.extract.samples import MENU, html

ROOT = "http://host.test"
DEFINITION = "Quay Bakery is a family bakery that makes sourdough bread for the harbour's cafes."
NEWS = "<p>On Monday the council announced that the quay will be closed until the end of June.</p>"


def summarize_page(path, title, body="", description=""):
    page = extract_html(html(body, title, f'<meta name="description" content="{description}">'), ROOT + path)
    return PageSummary(page.url, page.title, page.site_name, page.description, page.positions)


def choose_listing(*pages):
    return choose_site_listing(pages[0].url, pages)


def test_declared_description_is_preferred():
    description = "Sourdough bread and pastries, baked each morning."
    listing = choose_listing(summarize_page("/", "Quay Bakery", f"<p>{DEFINITION}</p>", description))
    assert listing == SiteListing("Quay Bakery", description)


@pytest.mark.parametrize(
    "description",
    [
        "",
        "Featured",
        "All Rights Reserved, Quay Bakery and its partners.",
        "We are proud to announce our membership of the bakers' guild.",
        "Welcome to Quay Bakery",
        "Skip to content Home About Shop Blog Contact",
        "bread, cakes, buns, rolls, pies, tarts, bakery",
        "This site uses cookies. By continuing you give your consent.",
        "2014-03-02: the new oven has arrived at the shop",
    ],
)
def test_unfit_description_is_replaced_from_about_page(description):
    home = summarize_page("/", "Quay Bakery", MENU + NEWS, description)
    about = summarize_page("/about-us", "About | Quay Bakery", f"{NEWS}<p>{DEFINITION}</p>")
    assert choose_listing(home, about) == SiteListing("Quay Bakery", DEFINITION)


@pytest.mark.parametrize(
    ("title", "news", "definition"),
    [
        ("海岸机械", "3月5日，公司召开了年度安全生产工作会议。", "海岸机械是一家专业生产水泵和阀门的制造企业。"),
        (
            "شرکت ساحل",
            "به گزارش روابط عمومی، نشست سالانه مدیران روز شنبه برگزار شد.",
            "شرکت ساحل در زمینه تولید پمپ و شیرآلات صنعتی فعالیت می‌کند.",
        ),
    ],
)
def test_self_description_is_preferred_to_news(title, news, definition):
    assert choose_listing(summarize_page("/", title, f"<p>{news}</p><p>{definition}</p>")).description == definition


def test_slogan_is_description_without_self_description():
    listing = choose_listing(summarize_page("/", "Quay Bakery | Sourdough bread baked by the sea", NEWS))
    assert listing == SiteListing("Quay Bakery", "Sourdough bread baked by the sea")


def test_site_with_only_news_has_no_description():
    listing = choose_listing(summarize_page("/", "Quay Bakery", MENU + NEWS))
    assert listing == SiteListing("Quay Bakery", "", (ListingProblem.NO_DESCRIPTION,))


@pytest.mark.parametrize("home_title", ["Startpage", "Bread | Quay Bakery"])
@pytest.mark.parametrize("pattern", ["{} | Quay Bakery", "Quay Bakery | {}"])
def test_name_shared_by_inner_pages_is_title(home_title, pattern):
    inner_pages = [summarize_page(f"/{name}", pattern.format(name)) for name in ("Cakes", "Opening hours")]
    assert choose_listing(summarize_page("/", home_title, NEWS), *inner_pages).title == "Quay Bakery"


def test_site_without_name_is_listed_by_host():
    listing = choose_listing(summarize_page("/", "Home", NEWS))
    assert (listing.title, listing.problems[0]) == ("host.test", ListingProblem.NO_NAME)


def test_directory_site_keeps_own_title_beside_host_name():
    listing = choose_listing(summarize_page("/vision/", "Vision Laboratory | Harbour University", NEWS))
    assert listing.title == "Vision Laboratory – Harbour University"


def test_self_description_is_taken_from_inner_page_description():
    inner_page = summarize_page("/shop", "Shop", NEWS, DEFINITION)
    assert choose_listing(summarize_page("/", "Quay Bakery", NEWS), inner_page).description == DEFINITION


def test_heading_is_weak_description():
    listing = choose_listing(summarize_page("/", "Quay Bakery", "<h1>Sourdough bread baked by the sea</h1>"))
    assert listing == SiteListing("Quay Bakery", "Sourdough bread baked by the sea", (ListingProblem.WEAK_DESCRIPTION,))
