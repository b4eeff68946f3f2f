from datetime import timedelta

import pytest

import sitesort
from storage.editors import sessions
from storage.schema.records import get_utc_now
from tests.support.crawls import execute_sql


@pytest.mark.parametrize("path", ["/review", "/dashboard", "/dashboard/sites?state=hidden", "/sign-in?token=نادرست"])
def test_editor_page_requires_sign_in(shared_directory, path):
    assert shared_directory.create_client().get(path).status_code == 403


def test_editor_form_requires_sign_in(shared_directory):
    client = shared_directory.create_client()
    assert client.post(f"/site/{shared_directory.club.id}/edit", data={"action": "hide"}).status_code == 403
    assert client.post("/dashboard", data={"urls": "new.example"}).status_code == 403


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer "}, {"Authorization": "Bearer wrong"}])
def test_api_edit_requires_token_even_with_session(shared_directory, headers):
    client = shared_directory.create_client().sign_in()
    response = client.patch(f"/api/sites/{shared_directory.club.id}", json={"hidden": True}, headers=headers)
    assert response.status_code == 401


def test_form_requires_csrf_token_and_same_origin(shared_directory):
    client, site = shared_directory.create_client().sign_in(), shared_directory.club
    for csrf, origin in (("", None), ("wrong", None), (client.csrf, "null"), (client.csrf, "http://127.0.0.1:9")):
        headers = {"Origin": origin} if origin else {}
        response = client.post(f"/site/{site.id}/edit", data={"action": "hide", "csrf": csrf}, headers=headers)
        assert response.status_code == 403
    assert client.get(f"/api/sites/{site.id}").json()["state"] == "listed"


@pytest.mark.parametrize("destination", ["//elsewhere.example", "/\\elsewhere.example", "/\t/x.example", "https://x"])
def test_sign_in_ignores_external_destination(shared_directory, destination):
    client = shared_directory.create_client()
    form = {"token": client.token, "destination": destination}
    response = client.post("/sign-in", data=form, follow_redirects=False)
    cookie = response.headers["set-cookie"]
    assert response.headers["location"] == "/" and "HttpOnly" in cookie and client.token not in cookie


def test_sign_out_revokes_session(shared_directory):
    client = shared_directory.create_client().sign_in()
    cookies = dict(client.cookies)
    client.post("/sign-out", data={"csrf": client.csrf})
    client.cookies.update(cookies)
    assert client.get("/dashboard").status_code == 403


def is_signed_in(client):
    return client.get("/editors").status_code == 200


def test_session_survives_restart_until_revoked(any_database_directory):
    cookies = dict(any_database_directory.create_editor_client("Alpha").cookies)
    restarted = any_database_directory.create_client(token="another-token")
    restarted.cookies.update(cookies)
    assert is_signed_in(restarted)
    assert sitesort.revoke_sessions("alpha", any_database_directory.location) == 1
    assert not is_signed_in(restarted)


@pytest.mark.parametrize(("is_generated", "expected"), [(True, True), (False, False)])
def test_token_session_ends_only_when_configured_token_changes(shared_directory, is_generated, expected):
    restarted = shared_directory.create_client(token="another-token", is_token_generated=is_generated)
    restarted.cookies.update(dict(shared_directory.create_client(is_token_generated=is_generated).sign_in().cookies))
    assert is_signed_in(restarted) == expected


def test_second_sign_in_revokes_replaced_session(shared_directory):
    client = shared_directory.create_client().sign_in()
    first_cookies, first_csrf = dict(client.cookies), client.csrf
    assert client.sign_in().csrf == first_csrf
    client.cookies = first_cookies
    assert not is_signed_in(client)


def test_session_expires(shared_directory, monkeypatch):
    client = shared_directory.create_client().sign_in()
    monkeypatch.setattr(sessions, "get_utc_now", lambda: get_utc_now() + timedelta(days=29))
    assert is_signed_in(client)
    monkeypatch.setattr(sessions, "get_utc_now", lambda: get_utc_now() + timedelta(days=30, seconds=1))
    assert not is_signed_in(client)


def test_database_stores_no_cookie_or_password(sample_directory):
    [cookie] = sample_directory.create_editor_client("alpha").cookies.values()
    rows = str(execute_sql(sample_directory.location, "SELECT * FROM editors JOIN editor_sessions USING (name_key)"))
    assert "$argon2id$" in rows and cookie not in rows and sample_directory.password not in rows


def test_password_attempts_are_limited_per_account(sample_directory):
    sitesort.add_editor("alpha", sample_directory.password, sample_directory.location)
    client = sample_directory.create_client()
    for index in range(5):
        form, headers = {"username": " ALPHA", "password": "wrong"}, {"X-Forwarded-For": f"192.0.2.{index}"}
        assert client.post("/sign-in", data=form, headers=headers).status_code == 403
    response = client.post("/sign-in", data={"username": "alpha", "password": sample_directory.password})
    assert (response.status_code, int(response.headers["retry-after"]) > 800) == (429, True)
    assert client.extract_texts(client.parse_html(response), "#password-error") == [
        "Too many attempts. Try again in 15 minutes."
    ]
    assert is_signed_in(client.sign_in())


@pytest.mark.parametrize(("field", "limit"), [("username", 20), ("token", 10)])
def test_sign_in_attempts_are_limited_per_client(shared_directory, field, limit):
    client = shared_directory.create_client()
    statuses = [client.post("/sign-in", data={field: f"guess-{index}"}).status_code for index in range(limit + 1)]
    assert statuses == [403] * limit + [429]
    assert client.post("/sign-in", data={field: "guess"}, headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 403


def test_sign_in_returns_to_requested_page(shared_directory):
    client = shared_directory.create_client()
    form = client.parse_html(client.get("/dashboard/sites?state=hidden")).select_one("form.alternative")
    assert client.submit_form(form, token=client.token).url.raw_path == b"/dashboard/sites?state=hidden"


def test_form_is_sent_again_after_session_ended(sample_directory):
    client, path = sample_directory.create_editor_client("alpha"), f"/site/{sample_directory.club.id}"
    edit_form = client.get_html(path).select_one("form.edit-text")
    sitesort.revoke_sessions("alpha", sample_directory.location)
    response = client.submit_form(edit_form, title="باشگاه <شهر>")
    for password in ("wrong", sample_directory.password):
        assert client.get(f"/api/sites/{sample_directory.club.id}").json()["title"] == "Town Club"
        form = client.parse_html(response).select_one("main form")
        response = client.submit_form(form, username="alpha", password=password)
    assert (response.url.path, client.parse_html(response).h1.get_text()) == (path, "باشگاه <شهر>")


def test_form_from_earlier_session_needs_confirmation(sample_directory):
    client = sample_directory.create_client().sign_in()
    hide_form = client.get_html(f"/site/{sample_directory.club.id}").select_one("form.hide")
    client.cookies.clear()
    response = client.sign_in().submit_form(hide_form)
    assert response.status_code == 403
    client.submit_form(client.parse_html(response).select_one("main form"))
    assert client.get(f"/api/sites/{sample_directory.club.id}").json()["state"] == "hidden"


def test_form_from_other_origin_is_not_offered_again(shared_directory):
    client, headers = shared_directory.create_client(), {"Origin": "http://elsewhere.example"}
    response = client.post("/dashboard", data={"urls": "spam.example"}, headers=headers)
    assert response.status_code == 403 and "spam.example" not in response.text
    assert client.post("/sign-in", data={"token": client.token}, headers=headers).status_code == 403
