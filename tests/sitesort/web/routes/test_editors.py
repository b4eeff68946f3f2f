import pytest

import sitesort


def test_owner_adds_and_removes_account(sample_directory):
    owner = sample_directory.create_client().sign_in()
    form = owner.get_html("/editors").select_one("form.card")
    owner.submit_form(form, action="add", name="编辑甲", new_password=sample_directory.password)
    editor = sample_directory.create_client().sign_in("编辑甲")
    assert editor.select_texts("/editors", ".rows li") == ["编辑甲 1 active session Sign out everywhere"]
    owner.submit_form(form, action="remove", name="编辑甲")
    assert editor.get("/editors").status_code == 403


def test_invalid_password_keeps_name_in_form(shared_directory):
    owner = shared_directory.create_client().sign_in()
    form = owner.get_html("/editors?lang=zh").select_one("form.card")
    page = owner.parse_html(owner.submit_form(form, action="add", name="alpha", new_password="short"))
    assert page.select_one("#name")["value"] == "alpha"
    assert owner.extract_texts(page, "#new_password-error") == ["密码须为 8 至 1,000 个字符。"]


def test_editor_cannot_manage_other_accounts(sample_directory):
    editor = sample_directory.create_editor_client("alpha")
    for action, name in (("add", "beta"), ("remove", "alpha"), ("revoke", "")):
        form = {"csrf": editor.csrf, "action": action, "name": name, "new_password": sample_directory.password}
        assert editor.post("/editors", data=form).status_code == 403
    assert editor.get("/api/editors").status_code == 401


def test_password_change_revokes_only_other_sessions(sample_directory):
    editor, other = sample_directory.create_editor_client("alpha"), sample_directory.create_client().sign_in("alpha")
    form = editor.get_html("/editors").select_one("form.card")
    assert editor.submit_form(form, current_password="wrong", new_password="a new password").status_code == 403
    editor.submit_form(form, current_password=sample_directory.password, new_password="a new password")
    assert [client.get("/editors").status_code for client in (editor, other)] == [200, 403]
    assert other.post("/sign-in", data={"username": "alpha", "password": "a new password"}).status_code == 200


def test_api_manages_accounts(sample_directory):
    client = sample_directory.create_client()
    client.headers.update(client.bearer)
    assert client.post("/api/editors", json={"name": "a/b", "password": sample_directory.password}).status_code == 200
    sample_directory.create_client().sign_in("A/B")
    assert client.post("/api/editors/a%2Fb/revoke").json() == {"session_count": 1}
    assert client.delete("/api/editors/a%2Fb").json()["name"] == "a/b"
    assert client.get("/api/editors").json() == {"items": []}


@pytest.mark.parametrize("variant", ["ويراستار يك", " ویراستار\u200cیک "])
def test_name_ignores_keyboard_variants(sample_directory, variant):
    sitesort.add_editor("ویراستار یک", sample_directory.password, sample_directory.location)
    with pytest.raises(sitesort.InputError, match="already exists"):
        sitesort.add_editor(variant, sample_directory.password, sample_directory.location)
