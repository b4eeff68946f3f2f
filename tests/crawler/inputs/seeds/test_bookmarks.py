import pytest

from classifier.taxonomy.tree import split_category_path
from crawler.inputs.seeds.bookmarks import parse_link_seeds


def build_bookmarks(folder="News", url="https://a.example/", title="A", description="About A"):
    return f"""<!DOCTYPE NETSCAPE-Bookmark-file-1>
<TITLE>Bookmarks</TITLE>
<DL><p>
    <DT><H3>{folder}</H3>
    <DL><p>
        <DT><A HREF="{url}" ADD_DATE="1">{title}</A>
        <DD>{description}
        <DT><A HREF="https://b.example/">B</A>
    </DL><p>
    <DT><A HREF="https://c.example/">C</A>
</DL><p>"""


@pytest.mark.parametrize("field", ["title", "description"])
@pytest.mark.parametrize(
    "text",
    ["<script>", "<style>", "<title>", "<textarea>", "<plaintext>", "<!--", "<![CDATA[", "<dl>", '<a href="', "<"],
)
def test_unescaped_markup_in_bookmark_text_is_ignored(field, text):
    seeds = parse_link_seeds(build_bookmarks(**{field: f"Using {text} well"}), "b.html")
    assert [(seed.url, seed.category, seed.origin) for seed in seeds] == [
        ("https://a.example/", "News", "b.html:6"),
        ("https://b.example/", "News", "b.html:8"),
        ("https://c.example/", "", "b.html:10"),
    ]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("id=7&region=eu&section=2", "id=7&region=eu&section=2"),
        ("a=1&copy=2&notify;x", "a=1&copy=2&notify;x"),
        ("a=1&amp;b=2&#38;c=3", "a=1&b=2&c=3"),
    ],
)
def test_link_decodes_only_complete_character_references(query, expected):
    url = f"https://a.example/?{query}"
    for html in (build_bookmarks(url=url), f'<p><a href="{url}">A</a>'):
        assert next(parse_link_seeds(html, "b.html")).url == f"https://a.example/?{expected}"


@pytest.mark.parametrize(("folder", "expected"), [("CI/CD", "CI∕CD"), ("A &gt; B", "A ˃ B"), ("R&D", "R&D")])
@pytest.mark.parametrize("newline", ["\n", "\r", ""])
def test_folder_is_one_category(folder, expected, newline):
    html = build_bookmarks(folder).replace("\n", newline)
    assert split_category_path(next(parse_link_seeds(html, "b.html")).category) == [expected]


def test_unterminated_tags_do_not_hide_links():
    html = "<a " * 20_000 + """<a onclick="f(a<b)" title=it's href="https://a.example/">A</a>""" + "<a " * 20_000
    assert [seed.url for seed in parse_link_seeds(html, "b.html")] == ["https://a.example/"]
