import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher, profiles
from bs4 import BeautifulSoup
from starlette.testclient import TestClient

from sitesort.directory import accounts
from sitesort.web.app import create_app
from sitesort.web.settings import Settings
from tests.support.directories import DirectoryBuilder

TOKEN = "a-token-for-the-tests"
PASSWORD = "a password for the tests"
ORIGIN = "http://127.0.0.1:8000"


class Client(TestClient):
    def __init__(self, database, token=TOKEN, address="127.0.0.1", **settings):
        super().__init__(create_app(database, Settings(token, **settings)), base_url=ORIGIN, client=(address, 50000))
        self.token, self.bearer = token, {"Authorization": f"Bearer {token}"}

    @staticmethod
    def parse_html(response):
        return BeautifulSoup(response.text, "lxml")

    @staticmethod
    def extract_texts(page, selector):
        return [" ".join(element.get_text(" ").split()) for element in page.select(selector)]

    def get_html(self, path, **options):
        response = self.get(path, **options)
        assert response.status_code == 200, path
        return self.parse_html(response)

    def select_texts(self, path, selector):
        return self.extract_texts(self.get_html(path), selector)

    def sign_in(self, name=None):
        """Sign in as the editor `name`, or with the token."""
        form = {"username": name, "password": PASSWORD} if name else {"token": self.token}
        self.csrf = self.parse_html(self.post("/sign-in", data=form)).select_one("[name=csrf]")["value"]
        return self

    def submit_form(self, form, **values):
        """Post a form element as a browser would, with `values` in place of its own."""
        fields = {}
        for control in form.select("input[name]:not([type=checkbox], [type=radio], [type=file]), textarea[name]"):
            fields.setdefault(control["name"], []).append(control.get("value", control.get_text()))
        return self.post(form["action"], data=fields | values, headers={"Origin": ORIGIN})

    def post_edit(self, site, action, **values):
        """Open the site's page and submit one of its edit forms."""
        return self.submit_form(self.get_html(f"/site/{site.id}").select_one(f"form.{action}"), **values)


def create_sample_directory(location, template=None):
    """Build the sample sites, or copy a SQLite `template` that has them, which is faster."""
    if template:
        with closing(sqlite3.connect(template.location)) as connection:
            connection.execute("VACUUM INTO ?", [location])
    builder = DirectoryBuilder(location)
    visible_sites, invisible_sites = template.sites if template else builder.add_sample()

    def create_editor_client(name, **settings):
        accounts.add_editor(name, PASSWORD, location)
        return Client(builder.database, **settings).sign_in(name)

    return SimpleNamespace(
        builder=builder,
        sites=(visible_sites, invisible_sites),
        location=location,
        password=PASSWORD,
        **visible_sites,
        invisible_sites=invisible_sites,
        create_client=lambda **settings: Client(builder.database, **settings),
        create_editor_client=create_editor_client,
    )


@pytest.fixture(autouse=True)
def cheap_password_hashing(monkeypatch):
    monkeypatch.setattr(accounts, "_hasher", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture(scope="session")
def template_directory(tmp_path_factory):
    return create_sample_directory(str(tmp_path_factory.mktemp("web") / "directory.db"))


@pytest.fixture(scope="session")
def shared_directory(tmp_path_factory, template_directory):
    """A sample directory for tests that change no site."""
    return create_sample_directory(str(tmp_path_factory.mktemp("web") / "directory.db"), template_directory)


@pytest.fixture
def sample_directory(tmp_path, template_directory):
    return create_sample_directory(str(tmp_path / "directory.db"), template_directory)


@pytest.fixture
def any_database_directory(location, template_directory):
    """A sample directory on SQLite, then on PostgreSQL."""
    return create_sample_directory(location, None if "://" in location else template_directory)
