import pytest

from crawler.listing.directory.serialization import PAGE_COLUMNS, SITE_COLUMNS


def fetch_all_sites(client, **query):
    items, cursor = [], ""
    while cursor is not None:
        response = client.get("/api/sites", params={"limit": 2, "cursor": cursor, **query}).json()
        items, cursor = items + response["items"], response["next"]
    assert response["total"] == len(items)
    return items


def fetch_ids(client, **query):
    return [site["id"] for site in fetch_all_sites(client, **query)]


def send_edit(client, site, **fields):
    return client.patch(f"/api/sites/{site.id}", json=fields, headers=client.bearer)


@pytest.fixture
def reader(shared_directory):
    return shared_directory.create_client()


def test_list_sites_pages_by_score(reader):
    sites = fetch_all_sites(reader)
    assert [site["score"] for site in sites] == [0.9, 0.8, 0.7, 0.65, 0.6]
    assert set(sites[0]) == set(SITE_COLUMNS)


def test_list_sites_applies_filters(reader, shared_directory):
    assert fetch_ids(reader, category="体育", language="zh-TW") == [shared_directory.zh.id]
    assert fetch_ids(reader, category="sports", min_score=0.8) == [shared_directory.club.id]
    assert fetch_ids(reader, order="newest") == sorted(fetch_ids(reader), reverse=True)
    assert fetch_all_sites(reader, language="zh", lang="fa")[0]["name"] == "ورزش"


def test_list_sites_filters_by_kind_and_featured(sample_directory):
    client = sample_directory.create_client()
    send_edit(client, sample_directory.cook, kind="forum", featured=True)
    for query in ({"kind": "Forum"}, {"kind": "forum", "q": "example"}, {"featured": "true"}):
        assert fetch_ids(client, **query) == [sample_directory.cook.id]


def test_search_returns_highlights_and_facets(reader):
    [match] = fetch_all_sites(reader, q="联赛")
    assert [match["snippet"][start:end] for start, end in match["highlights"]] == ["聯賽"]
    response = reader.get("/api/sites?q=example&language=zh").json()
    assert (response["facets"], response["languages"]) == ({"sports": 1}, {"en": 4, "zh": 1, "fa": 1})


def test_empty_parameters_are_ignored(reader):
    assert reader.get("/api/sites?q=&category=&language=&min_score=&limit=&cursor=").json()["total"] == 5
    assert reader.get("/api/changes?cursor=&limit=").json()["items"]


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("/api/sites?category=nothing", 404, "There is no such category."),
        ("/api/sites?category=footbal", 404, "did you mean sports/football?"),
        ("/api/sites?category=datin", 404, "There is no such category."),
        ("/api/sites?kind=blog", 400, "kind"),
        ("/api/sites?order=name&cursor=1-1", 400, ""),
        ("/api/sites?order=name&q=chess", 400, "ordered by relevance"),
        ("/api/changes?cursor=999", 400, "beyond the newest change"),
        ("/api/review", 401, ""),
    ],
)
def test_invalid_request_is_refused(reader, path, status, message):
    response = reader.get(path)
    assert response.status_code == status and message in response.json()["detail"]


def test_lookup_returns_narrowest_site(sample_directory):
    juniors = sample_directory.builder.add("club.example/juniors/", "Juniors", {"education": 0.7})
    sample_directory.builder.add("club.example/private/", "Private", {"education": 0.7}, hidden=True)
    client = sample_directory.create_client()
    assert client.get("/api/lookup?domain=WWW.Club.example").json()["id"] == sample_directory.club.id
    assert client.get("/api/lookup?url=https://club.example/juniors/a.html").json()["id"] == juniors.id
    assert client.get("/api/lookup?url=club.example/private/a.html").status_code == 404
    assert client.get("/api/lookup?url=unknown.example").status_code == 404


def test_list_pages_returns_export_fields(reader, shared_directory):
    home, _ = reader.get(f"/api/sites/{shared_directory.club.id}/pages").json()["items"]
    assert set(home) == set(PAGE_COLUMNS) and home["category"].startswith("sports")


def test_list_categories_counts_sites(reader):
    categories = {category["id"]: category for category in reader.get("/api/categories").json()["items"]}
    assert (categories["sports"]["sites"], categories["sports/football"]["parent"]) == (2, "sports")
    assert categories["sports"]["iab_id"] == "483" and "adult" not in categories


def test_category_lifecycle(sample_directory):
    client = sample_directory.create_client()
    new_category = {"path": "sports/curling", "names": {"zh": "冰壶"}}
    assert client.post("/api/categories", json=new_category).status_code == 401
    client.headers.update(client.bearer)
    assert client.post("/api/categories", json=new_category).status_code == 201
    assert client.post("/api/categories/merge", json={"source": "football", "target": "冰壶"}).json()["sites"] == 1
    moved = client.patch("/api/categories/sports/curling", json={"descriptions": {"en": "Ice"}, "move_to": "games"})
    assert (moved.json()["id"], moved.json()["descriptions"]) == ("games/curling", {"en": "Ice"})
    assert client.get("/api/categories/sports/football").json() == moved.json()
    assert client.delete("/api/categories/games/curling").json() == {"moved_to": "games", "sites": 4}


def test_reference_has_working_example_for_every_operation(sample_directory):
    client = sample_directory.create_client()
    paths = client.get("/openapi.json").json()["paths"]
    operations = [(method, operation) for methods in paths.values() for method, operation in methods.items()]
    assert len(client.select_texts("/docs", "pre")) == len(operations)
    headers = client.bearer | {"Content-Type": "application/json"}
    for method, operation in operations:
        example = operation["x-example"]
        response = client.request(method, example["path"], content=example.get("body"), headers=headers)
        assert response.status_code not in (405, 422), example


def test_change_feed_keeps_mirror_equal(any_database_directory):
    directory = any_database_directory
    client, builder, mirror, cursor = directory.create_client(), directory.builder, {}, 0
    for apply_change in (
        lambda: None,
        lambda: send_edit(client, directory.club, title="Renamed", kind="forum", featured=True),
        lambda: send_edit(client, directory.zh, add=["adult"]),
        lambda: send_edit(client, directory.fa, hidden=True),
        lambda: client.patch("/api/categories/football", json={"names": {"en": "Soccer"}}, headers=client.bearer),
        lambda: client.delete("/api/categories/health", headers=client.bearer),
        lambda: builder.update(directory.cook, health="failing", reason="it timed out"),
        lambda: builder.update(directory.cook, reason="it refused the connection"),
        lambda: builder.update(directory.cook, health="delisted"),
        lambda: builder.remove(directory.trap),
    ):
        apply_change()
        response = {"more": True}
        while response["more"]:
            response = client.get("/api/changes", params={"cursor": cursor, "limit": 4}).json()
            mirror, cursor = mirror | {item["id"]: item["site"] for item in response["items"]}, response["cursor"]
            assert all(item["gone"] == (item["site"] is None) for item in response["items"])
        expected = {site["id"]: site for site in fetch_all_sites(client, limit=10)}
        assert {key: site for key, site in mirror.items() if site} == expected
    assert [(site["title"], site["name"]) for site in mirror.values() if site] == [("Renamed", "Soccer")]
    editor_items = client.get("/api/changes", headers=client.bearer).json()["items"]
    assert {"hidden", "delisted", "removed"} <= {item["site"]["state"] for item in editor_items if item["gone"]}


def test_stale_version_is_refused_with_differences(sample_directory):
    client, site = sample_directory.create_client(), sample_directory.club
    version = client.get(f"/api/sites/{site.id}", headers=client.bearer).json()["version"]
    assert "version" not in client.get(f"/api/sites/{site.id}").json()
    assert send_edit(client, site, title="First", version=version).status_code == 200
    conflict = send_edit(client, site, title="Second", version=version)
    assert (conflict.status_code, conflict.json()["differences"]) == (409, {"title": "First"})
    assert send_edit(client, site, title="Second", version=conflict.json()["site"]["version"]).status_code == 200


def test_undo_restores_previous_edit(sample_directory):
    client, site = sample_directory.create_client(), sample_directory.cook
    send_edit(client, site, remove=["health"])
    send_edit(client, site, categories=["law"])
    restored = client.post(f"/api/sites/{site.id}/undo", headers=client.bearer).json()
    assert [membership["category"] for membership in restored["categories"]] == ["food/recipes"]
    history = client.get(f"/api/sites/{site.id}/history", headers=client.bearer).json()["items"]
    assert "undone" in [entry["kind"] for entry in history]


def test_review_queue_lists_versions(reader):
    response = reader.get("/api/review", headers=reader.bearer).json()
    assert response["total"] == len(response["items"]) > 0 and all(site["version"] for site in response["items"])


@pytest.mark.parametrize(
    ("body", "content_type", "expected"),
    [
        ('{"categories": [1]}', "application/json", "categories.0: "),
        ("{'hidden': true}", "application/json", "not valid JSON at offset 1"),
        ('{"hidden": true}', "application/x-www-form-urlencoded", "Content-Type: application/json"),
        ("", "application/json", "must be a JSON object"),
    ],
)
def test_invalid_body_error_names_cause(reader, body, content_type, expected):
    response = reader.patch("/api/sites/1", content=body, headers=reader.bearer | {"Content-Type": content_type})
    assert response.status_code == 422 and expected in response.json()["detail"]


def test_lookup_without_url_names_parameters(reader):
    response = reader.get("/api/lookup")
    assert response.status_code == 400 and "`url` or `domain`" in response.json()["detail"]


def test_invalid_edit_changes_nothing(reader, shared_directory):
    path = f"/api/sites/{shared_directory.club.id}"
    before = reader.get(path).json()
    for edit, status in (({"title": "A", "add": ["nothing"]}, 400), ({"titel": "A"}, 422), ({"title": "A" * 301}, 400)):
        assert send_edit(reader, shared_directory.club, **edit).status_code == status
    assert reader.get(path).json() == before


def test_edit_accepts_lone_surrogate(sample_directory):
    client = sample_directory.create_client()
    headers = client.bearer | {"Content-Type": "application/json"}
    path = f"/api/sites/{sample_directory.club.id}"
    assert client.patch(path, content=rb'{"title": "Club \ud83d"}', headers=headers).json()["title"] == "Club ?"
