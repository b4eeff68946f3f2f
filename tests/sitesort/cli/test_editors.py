import io

from sitesort.directory.accounts import authenticate_editor
from storage.database import Database


def can_sign_in(name, password):
    with Database("sitesort.db") as database, database.open_connection() as connection:
        return authenticate_editor(connection, name, password) is not None


def test_editor_commands_manage_an_account(sitesort, monkeypatch):
    Database("sitesort.db", create=True).close()
    generated_password = sitesort("editor", "add", "Alpha").out.strip()
    assert can_sign_in("alpha", generated_password)
    sitesort("editor", "add", "ALPHA").assert_refused("already exists")
    monkeypatch.setattr("sys.stdin", io.StringIO("a new password\r\n"))
    assert sitesort("editor", "password", "alpha", "--password-stdin").out == ""
    assert can_sign_in("alpha", "a new password")
    assert [row["name"] for row in sitesort("editor", "list", "--format", "jsonl").rows] == ["Alpha"]
    assert sitesort("editor", "remove", "alpha").code == 0
    sitesort("editor", "revoke", "alpha").assert_refused("no editor named 'alpha'")
