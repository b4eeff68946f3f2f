import pytest
from bs4 import BeautifulSoup

from sitesort.directory.categories import edit_category, list_categories
from tests.support.directories import TRAP


@pytest.fixture
def client(sample_directory):
    return sample_directory.create_client().sign_in()


def submit(client, url, **fields):
    response = client.post(url, data={"csrf": client.csrf, **fields})
    return response, BeautifulSoup(response.text, "lxml")


def get_row(directory, category_id):
    return next(row for row in list_categories(directory.builder.location) if row["id"] == category_id)


def test_category_pages_need_an_editor(shared_directory):
    client = shared_directory.create_client()
    assert not BeautifulSoup(client.get("/categories").text, "lxml").select(".category-tree")
    assert client.post("/categories/sports", data={"action": "delete"}).status_code in (401, 403)
    assert get_row(shared_directory, "sports")["sites"] == 3


def test_added_category_is_escaped(client):
    response, page = submit(client, "/categories", path="sports/a b?#", name_en=TRAP, name_zh="")
    assert response.status_code == 200 and page.h1.get_text() == TRAP and not page.select("[onerror]")
    assert page.select_one("form.card")["action"] == "/categories/sports/a%20b%3F%23"


def test_error_is_translated_beside_its_field(client):
    response, page = submit(client, "/categories/sports?lang=zh", action="save", name_fa="ورزشی", position="first")
    assert response.status_code == 400 and "整数" in page.select_one("#position-error").get_text()
    assert (page.select_one("#name_fa")["value"], page.select_one("#position")["value"]) == ("ورزشی", "first")
    _, page = submit(client, "/categories/games?lang=en", action="merge", merge="footbal")
    assert "sports/football" in page.select_one("#merge-error").get_text()


def test_save_keeps_another_editors_change(client, sample_directory):
    form = client.get_html("/categories/sports").select_one("form.card")
    fields = {field["name"]: field.get("value", "") for field in form.select("input, textarea")}
    edit_category("sports", sample_directory.builder.location, name="Athletics")
    submit(client, "/categories/sports", **fields | {"description_en": "Clubs", "position": "۲"})
    row = get_row(sample_directory, "sports")
    assert (row["name"], row["descriptions"], row["position"]) == ("Athletics", {"en": "Clubs"}, 2)


def test_resubmitted_delete_keeps_parent(client, sample_directory):
    assert submit(client, "/categories/sports/football", action="delete")[0].url.path == "/categories/sports"
    assert submit(client, "/categories/sports/football", action="delete")[0].status_code == 400
    assert get_row(sample_directory, "sports")["sites"] == 3
