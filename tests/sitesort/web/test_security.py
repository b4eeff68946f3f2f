import pytest

from crawler.errors import InputError
from sitesort.web.settings import Settings, parse_hostname
from tests.support.directories import DirectoryBuilder
from tests.support.postgres import PASSWORD


def test_host_header_must_be_allowed(shared_directory):
    local = shared_directory.create_client()
    public = shared_directory.create_client(host="0.0.0.0", allowed_hosts=[parse_hostname("https://Links.Example/")])
    for host, statuses in {
        "localhost:8000": (200, 200),
        "[::1]:8000": (200, 200),
        "links.example": (400, 200),
        "192.0.2.1:8000": (400, 200),
        "127.0.0.1.other.example": (400, 400),
        "other.example@localhost": (400, 400),
    }.items():
        assert tuple(client.get("/", headers={"Host": host}).status_code for client in (local, public)) == statuses
    with pytest.raises(InputError, match="16 characters"):
        Settings("short", host="0.0.0.0")


def test_invalid_request_gets_client_error(any_database_directory):
    client = any_database_directory.create_client()
    assert client.post("/try", content=b"x" * 5_000_001).status_code == 413
    assert client.post("/try", content=iter([b"text=x"])).status_code == 411
    for path, status in {
        "/search?q=" + "x" * 10_000: 414,
        "/search?q=" + "x" * 301: 400,
        "/search?q=a&page=0": 422,
        "/search?q=a%00&language=%00&page=" + "9" * 30: 200,
        "/category/sports?after=1-99999999999999999999": 400,
        "/category/%00": 404,
        "/site/" + "9" * 30: 422,
        "/static/%00": 404,
        "/api/sites?q=a&cursor=-1": 400,
        "/api/sites?min_score=nan": 422,
        "/api/lookup?url=ftp://x": 400,
        "/api/nothing": 404,
    }.items():
        response = client.get(path)
        assert response.status_code == status, path
        assert "default-src 'none'" in response.headers["content-security-policy"]


def test_database_error_hides_connection_details(shared_directory, postgres, caplog):
    import psycopg

    builder, client = DirectoryBuilder(postgres.create_database()), shared_directory.create_client()
    object.__setattr__(client.app.state.shared, "database", builder.database)
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute(f"DROP DATABASE {builder.database.url.database} WITH (FORCE)")
    for response in (client.get("/"), client.get("/api/sites")):
        assert response.status_code == 503 and "postgresql" not in response.text and PASSWORD not in response.text
    assert "Cannot use the database" in caplog.text and PASSWORD not in caplog.text
