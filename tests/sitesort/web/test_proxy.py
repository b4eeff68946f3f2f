import pytest

from crawler.errors import InputError
from sitesort.web.settings import parse_base_url


@pytest.mark.parametrize(
    ("headers", "settings", "is_secure"),
    [
        ({}, {}, False),
        ({"X-Forwarded-Proto": "http"}, {}, False),
        ({"X-Forwarded-Proto": "https, http"}, {}, True),
        ({"Forwarded": 'for=192.0.2.1;proto="https"'}, {}, True),
        ({"Sec-Fetch-Site": "none"}, {}, True),
        ({}, {"origin": "https://links.example"}, True),
        ({"Host": "127.0.0.1:8000", "Sec-Fetch-Site": "none"}, {}, False),
        ({"Host": "127.0.0.1:8000", "Sec-Fetch-Site": "none"}, {"origin": "https://links.example"}, True),
    ],
)
def test_cookie_is_secure_behind_tls_proxy(shared_directory, headers, settings, is_secure):
    client = shared_directory.create_client(address="10.0.0.2", allowed_hosts=["links.example"], **settings)
    headers = {"Host": "links.example"} | headers
    response = client.get(f"/sign-in/?token={client.token}", headers=headers, follow_redirects=False)
    assert (response.headers["location"], "; Secure" in response.headers["set-cookie"]) == ("/", is_secure)
    assert f"Sitemap: http{'s' * is_secure}://links.example/" in client.get("/robots.txt", headers=headers).text


def test_every_link_has_path_prefix(sample_directory):
    client = sample_directory.create_client(path_prefix="/links", accepts_submissions=True)
    page = client.get_html(f"/links/sign-in?token={client.token}")
    site_path = f"/site/{sample_directory.club.id}"
    paths = ["/category/Sports/", "/search?q=penalty", site_path, f"{site_path}/why", f"{site_path}/report", "/try"]
    paths += ["/review", "/dashboard", "/editors", "/submit", "/submissions", "/categories", "/docs"]
    for html in (page, *(client.get_html(f"/links{path}") for path in paths)):
        urls = [tag.get(name, "") for tag in html.find_all() for name in ("href", "src", "action", "formaction")]
        assert [url for url in urls if url.startswith("/") and not url.startswith("/links/")] == []
    assert {client.get(path).status_code for path in ("/links", "/links/static/style.css", "/category/sports")} == {200}
    assert client.get("/openapi.json").json()["servers"] == [{"url": "/links"}]


@pytest.mark.parametrize(
    ("raw_value", "expected"),
    [("", ("", "")), ("/links/", ("", "/links")), (" HTTPS://Example.org:443/a/b ", ("https://example.org", "/a/b"))],
)
def test_parse_base_url(raw_value, expected):
    assert parse_base_url(raw_value) == expected


@pytest.mark.parametrize("raw_value", ["example.org/links", "//example.org", "https://example.org/?a=1", "/a b", "/.."])
def test_parse_base_url_rejects_invalid_value(raw_value):
    with pytest.raises(InputError, match="--base-url"):
        parse_base_url(raw_value)
