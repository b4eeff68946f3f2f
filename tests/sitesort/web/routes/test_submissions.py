import pytest

import sitesort
from tests.support.crawls import run_crawl
from tests.support.loopback import build_site_routes

PUBLIC_PATHS = (
    "/",
    "/category/",
    "/feed.xml",
    "/api/sites",
    "/api/changes",
    "/search?q=striker",
    "/api/sites?q=striker",
)


def decide_all(editor, page, action):
    selected = [checkbox["value"] for checkbox in page.select("[name=selected]")]
    return editor.submit_form(page.select_one("main form"), selected=selected, action=action)


def test_submission_routes_are_off_by_default(shared_directory):
    client, site_id = shared_directory.create_client(), shared_directory.club.id
    assert {client.get(path).status_code for path in ("/submit", f"/site/{site_id}/report")} == {404}
    assert client.post("/submit", data={"url": "new.example"}).status_code == 404
    assert client.post("/api/submissions", json={"url": "new.example"}).status_code == 404
    assert "/submit" not in client.get("/").text


def test_suggestion_is_published_only_after_crawl_and_acceptance(sample_directory, web):
    site = web.site(build_site_routes(name="Quokka Rovers"))
    visitor, editor = (
        sample_directory.create_client(accepts_submissions=True),
        sample_directory.create_editor_client("alpha"),
    )
    assert "Thank you" in visitor.post("/submit", data={"url": site.url, "category": "travel"}).text
    stale_page = editor.get_html("/submissions")
    assert site.paths == []
    run_crawl(sample_directory.location)
    assert site.paths and not any("Quokka" in visitor.get(path).text for path in PUBLIC_PATHS)
    assert visitor.get("/api/lookup", params={"url": site.url}).status_code == 404
    response = decide_all(editor, stale_page, "accepted")
    assert response.status_code == 409 and "changed after you opened" in response.text
    decide_all(editor, editor.parse_html(response), "accepted")
    assert visitor.select_texts("/category/travel", ".entry h3") == ["Quokka Rovers"]
    assert editor.select_texts("/submissions?status=accepted", ".metadata > bdi") == ["alpha"]


def test_bulk_rejection_excludes_sites(any_database_directory):
    client = any_database_directory.create_client(accepts_submissions=True)
    for url in ("one.example", "two.example/blog"):
        assert client.post("/api/submissions", json={"url": url}).json()["status"] == "pending"
    page = client.sign_in().get_html("/submissions")
    assert "2 decisions saved" in decide_all(client, page, "rejected").text
    assert "has already been decided" in decide_all(client, page, "accepted").text
    for url in ("https://www.one.example/about", "two.example/blog/"):
        assert client.post("/submit", data={"url": url}).status_code == 409


def test_duplicate_message_does_not_reveal_state(shared_directory):
    client = shared_directory.create_client(accepts_submissions=True)

    def submit_url(url):
        return client.extract_texts(client.parse_html(client.post("/submit", data={"url": url})), "#url-error")

    assert submit_url("HTTPS://www.Club.example/fixtures.html") == ["This site is already listed."]
    for name in ("adult", "hidden", "delisted", "removed"):
        url = shared_directory.invisible_sites[name].url
        assert submit_url(url) == ["This site has already been suggested or reviewed."]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("url", "javascript:alert(1)"),
        ("url", ""),
        ("url", "x.example/" + "x" * 500),
        ("title", "x" * 101),
        ("category", "adult"),
    ],
)
def test_invalid_suggestion_keeps_input(shared_directory, field, value):
    client, form = shared_directory.create_client(accepts_submissions=True), {"url": "x.example", "description": "<b>"}
    page = client.parse_html(client.post("/submit?lang=fa", data=form | {field: value}))
    [message] = client.extract_texts(page, f"#{field}-error")
    assert max(message) > "\u0600" and page.select_one("#description").get_text() == "<b>"
    assert sitesort.list_submissions(shared_directory.location) == []


def test_submissions_are_rate_limited_per_client(sample_directory):
    client = sample_directory.create_client(accepts_submissions=True)
    statuses = [client.post("/api/submissions", json={"url": f"s{index}.example"}).status_code for index in range(11)]
    assert statuses == [200] * 10 + [429]
    response = client.post("/submit", data={"url": "late.example"})
    assert response.status_code == 429 and 'value="late.example"' in response.text
    assert client.post("/submit", data={"url": "late.example"}, headers={"X-Forwarded-For": "192.0.2.1"}).is_success


def test_accepted_report_flags_site(sample_directory):
    client, site = sample_directory.create_client(accepts_submissions=True), sample_directory.club
    for _ in range(2):
        client.post(f"/site/{site.id}/report", data={"reason": "spam", "description": "Only adverts"})
    assert client.post(f"/site/{sample_directory.invisible_sites['hidden'].id}/report").status_code == 404
    [report] = client.get("/api/submissions", headers=client.bearer).json()["items"]
    client.post("/api/submissions/decisions", json={"action": "accept", "ids": [report["id"]]}, headers=client.bearer)
    assert client.sign_in().select_texts("/review", "#current .warning") == ["Flagged A visitor reported it: Spam"]


def test_python_decisions_are_atomic(sample_directory):
    db = sample_directory.location
    suggestion = sitesort.suggest_site("new.example", db, title="New")
    with pytest.raises(sitesort.InputError, match="id 99"):
        sitesort.reject_submissions([suggestion["id"], 99], db)
    assert [row["status"] for row in sitesort.accept_submissions(suggestion["id"], db)] == ["accepted"]
    assert sitesort.look_up("new.example", db)["title"] == "New"


def test_accounts_and_submissions_survive_copy(sample_directory, location):
    sitesort.add_editor("alpha", sample_directory.password, sample_directory.location)
    report = sitesort.report_site("club.example", "broken", sample_directory.location)
    target = location.replace("directory.db", "copy.db")  # on SQLite, both fixtures name the same file
    sitesort.copy(sample_directory.location, target)
    assert (sitesort.list_submissions(target), sitesort.list_editors(target)[0]["name"]) == ([report], "alpha")
    assert sitesort.suggest_site("new.example", target)["id"] == report["id"] + 1


def test_rejected_site_can_be_restored_and_published(sample_directory):
    db, editor = sample_directory.location, sample_directory.create_client().sign_in()
    [row] = sitesort.reject_submissions(sitesort.suggest_site("new.example", db)["id"], db)
    sitesort.remove("new.example", db, undo=True)
    page = editor.get_html(f"/site/{row['site_id']}")
    page = editor.parse_html(editor.submit_form(page.select_one("form.approve")))
    assert editor.extract_texts(page, ".history strong")[0] == "Suggestion accepted"
