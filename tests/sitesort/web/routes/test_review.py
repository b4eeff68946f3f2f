import pytest

import sitesort
from storage.schema.flags import Flag, FlagCode
from tests.support.directories import make_verdict


def load_row(client, site):
    return client.get(f"/api/sites/{site.id}").json()


def load_category_ids(client, site):
    return [member["category"] for member in load_row(client, site)["categories"]]


def test_editors_get_different_sites(any_database_directory):
    first, second = map(any_database_directory.create_editor_client, ("alpha", "beta"))
    urls = [client.select_texts("/review", "#current a.url") for client in (first, second, first)]
    assert urls[0] == urls[2] != urls[1]
    first.post("/sign-out", data={"csrf": first.csrf})
    assert second.select_texts("/review", "#current a.url") == urls[0]


def test_offset_past_the_queue_returns_to_its_start(sample_directory):
    client = sample_directory.create_client().sign_in()
    assert client.select_texts("/review?skip=99", "#current h2") == client.select_texts("/review", "#current h2")


def test_undo_in_queue_restores_flag(sample_directory):
    flag = Flag(FlagCode.TOPIC_CHANGED, {"old_category": "food", "new_category": "sports"})
    sample_directory.builder.update(sample_directory.club, flags=(flag,))
    client = sample_directory.create_client().sign_in()
    page = client.get_html("/review")
    expected = ["Flagged Its topic changed from Food to Sports."]
    assert client.extract_texts(page, "#current .warning") == expected
    page = client.parse_html(client.submit_form(page.select_one("form.accept")))
    assert client.extract_texts(page, "#current h2") != ["Town Club"]
    page = client.parse_html(client.submit_form(page.select_one(".notice form.undo")))
    assert client.extract_texts(page, "#current .warning") == expected


def test_category_edits_persist_and_undo_stepwise(sample_directory):
    client, site = sample_directory.create_client().sign_in(), sample_directory.club
    client.post_edit(site, "move", category="Travel")
    client.post_edit(site, "add", category="food/recipes")
    sample_directory.builder.update(site, verdict=make_verdict({"law": 0.99}))
    client.post_edit(site, "remove", category="travel")
    for expected in (["food/recipes"], ["travel", "food/recipes"], ["travel"]):
        assert load_category_ids(client, site) == expected
        client.post_edit(site, "undo")
    assert load_category_ids(client, site) == ["law"]


def test_saving_description_does_not_pin_title(sample_directory):
    client, site = sample_directory.create_client().sign_in(), sample_directory.club
    client.post_edit(site, "edit-text", description="Results\r\n  and fixtures")
    site = sample_directory.builder.update(site)
    assert (site.overrides.title, site.overrides.description) == (None, "Results and fixtures")


def test_empty_fields_restore_crawled_values(sample_directory):
    client, site = sample_directory.create_client().sign_in(), sample_directory.club
    for title, kind in (("Wanderers", "forum"), ("", "")):
        client.post_edit(site, "edit-text", title=title)
        client.post_edit(site, "set-kind", kind=kind)
        assert [load_row(client, site)[name] for name in ("title", "kind")] == [title or site.title, kind or site.kind]


def test_stale_edit_shows_difference_and_keeps_input(sample_directory):
    first, second = map(sample_directory.create_editor_client, ("alpha", "beta"))
    site = sample_directory.club
    stale_form = second.get_html(f"/site/{site.id}").select_one("form.edit-text")
    first.post_edit(site, "edit-text", title="Wanderers")
    response = second.submit_form(stale_form, description="Match reports")
    page = second.parse_html(response)
    assert (response.status_code, load_row(second, site)["description"]) == (409, "Fixtures")
    assert second.extract_texts(page, ".conflict tr")[1:] == ["Title Town Club Wanderers"]
    assert second.extract_texts(page, ".conflict .badge") == ["alpha"]
    second.submit_form(page.select_one("form.edit-text"))
    assert [load_row(second, site)[name] for name in ("title", "description")] == ["Wanderers", "Match reports"]


def test_accept_is_refused_after_crawl_changes_site(sample_directory):
    client, site = sample_directory.create_client().sign_in(), sample_directory.club
    form = client.get_html(f"/review?site={site.id}").select_one("form.accept")
    sample_directory.builder.update(site, verdict=make_verdict({"adult/dating": 0.9}))
    page = client.parse_html(client.submit_form(form))
    assert "Adult content Yes" in client.extract_texts(page, ".conflict tr")
    assert client.extract_texts(page, "#current h2") == ["Town Club"]
    assert sample_directory.create_client().get(f"/site/{site.id}").status_code == 404


@pytest.mark.parametrize(
    ("action", "values", "input_id", "expected"),
    [
        ("move", {"category": "footbal"}, "move", "“footbal”不是本目录的分类。"),
        ("add", {"category": "footbal"}, "add", "“footbal”不是本目录的分类。"),
        ("edit-text", {"title": "x" * 301}, "title", "最多 300 个字符，现有 301 个。"),
    ],
)
def test_invalid_field_is_shown_in_place(shared_directory, action, values, input_id, expected):
    client = shared_directory.create_client().sign_in()
    for path, selector in (
        (f"/site/{shared_directory.club.id}?", "h1"),
        (f"/review?site={shared_directory.club.id}", "#current h2"),
    ):
        form = client.get_html(f"{path}&lang=zh").select_one(f"form.{action}:has(#{input_id})")
        page = client.parse_html(client.submit_form(form, **values))
        assert client.extract_texts(page, selector) == ["Town Club"]
        assert client.extract_texts(page, f"#{input_id}-error")[0].startswith(expected)
        assert page.select_one(f"#{input_id}")["value"] in values.values()
        assert action == "edit-text" or page.select_one(f"form.{action} .suggestion[value='sports/football']")


def test_kind_and_featured_edits_reach_listing_pages(sample_directory):
    editor, visitor = sample_directory.create_client().sign_in(), sample_directory.create_client()
    editor.post_edit(sample_directory.zh, "set-kind", kind="forum")
    editor.post_edit(sample_directory.zh, "feature")
    assert visitor.select_texts("/category/sports", ".entry h3") == ["綠茵周刊", "Town Club"]
    assert visitor.select_texts("/", "#featured h3") == ["綠茵周刊"]
    for path in ("/category/sports?kind=forum", "/search?q=联赛&kind=forum"):
        assert visitor.select_texts(path, ".entry h3") == ["綠茵周刊"]
    assert visitor.select_texts("/search?q=penalty&kind=forum", ".entry h3") == []


def test_history_names_editor_only_to_editors(sample_directory):
    editor, path = sample_directory.create_editor_client("alpha"), f"/site/{sample_directory.club.id}"
    editor.post_edit(sample_directory.club, "edit-text", title="Wanderers")
    editor.post_edit(sample_directory.club, "move", category="travel")
    sitesort.remove_editor("alpha", sample_directory.location)
    assert sample_directory.create_client().sign_in().select_texts(path, ".history .badge")[:2] == ["alpha", "alpha"]
    assert sample_directory.create_client().select_texts(path, ".history .badge") == ["editor", "crawl"]


def test_seed_category_is_not_attributed_to_an_editor(sample_directory):
    sample_directory.builder.update(sample_directory.club, "seed", seed_categories=["travel"])
    client = sample_directory.create_client().sign_in()
    assert client.select_texts("/category/travel", ".chosen") == ["✓ From the seed list"]
