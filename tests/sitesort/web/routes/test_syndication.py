from xml.etree import ElementTree

from sitesort.web.routes import syndication


def select_xml(client, url, path):
    return [element.text for element in ElementTree.fromstring(client.get(url).content).iterfind(path)]


def test_sitemap_parts_list_each_public_page_once(any_database_directory, monkeypatch):
    editor, visitor = any_database_directory.create_client().sign_in(), any_database_directory.create_client()
    urls = select_xml(editor, "/sitemap.xml", "{*}url/{*}loc")
    assert {"http://127.0.0.1:8000/", f"http://127.0.0.1:8000/site/{any_database_directory.club.id}"} < set(urls)
    assert [visitor.get_html(url).select_one("[rel=canonical]")["href"] for url in urls] == urls
    monkeypatch.setattr(syndication, "SITE_IDS_PER_SITEMAP", 3)
    parts = select_xml(visitor, "/sitemap.xml", "{*}sitemap/{*}loc")
    assert [url for part in parts for url in select_xml(visitor, part, "{*}url/{*}loc")] == urls
    assert visitor.get(f"/sitemap-{len(parts) + 1}.xml").status_code == 404


def test_feed_is_well_formed_and_newest_first(sample_directory):
    sample_directory.builder.add("new.example", "A\x08 & <B>\uffff", {"sports": 0.6})
    editor = sample_directory.create_client().sign_in()
    assert select_xml(editor, "/feed.xml?category=sports", "{*}entry/{*}title") == ["A & <B>", "綠茵周刊", "Town Club"]
    assert "secret" not in editor.get("/feed.xml").text
