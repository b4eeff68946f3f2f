import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.features.positions import Positions
from crawler.errors import InputError
from crawler.listing.search.search_terms import PageText, build_site_terms
from crawler.listing.states.edits import Edit
from sitesort.directory.site_search import search_sites
from storage.directory.selection import Selection
from tests.support.directories import DirectoryBuilder

TEXTS = {
    "traditional": "臺灣的綠茶與烏龍茶，北京大學生最愛。隨著時間過去",
    "simplified": "软件开发者用Python写机器学习程序，看着屏幕",
    "persian": "کتاب‌های نرم‌افزار در سال ۱۴۰۲ چاپ شد و مسئول آن آمد",
    "joined": "دانشگاهها و سختافزار علمي با سرمربی تیم ملی",
    "english": "Café recipes from three cities, with C++ and movies. Free Wi-Fi and email at McDonald's.",
    "japanese": "当店ではサッカーワールドカップの記念グッズを販売しています。",
    "korean": "우리 가게는 축구를 좋아하는 학생들에게 신발을 판매합니다.",
    "thai": "ร้านของเราขายรองเท้าฟุตบอลราคาถูก",
    "other": "A new plan in C, for the rapist trial",
}
# The query, the one site that it finds, and the highlighted text.
MATCHING_QUERIES = [
    ("台湾", "traditional", ["臺灣"]),
    ("茶", "traditional", ["茶", "茶"]),
    ("北京大学", "traditional", ["北京大學"]),
    ("乌龙茶 北京", "traditional", ["烏龍茶", "北京"]),
    ("随着", "traditional", ["隨著"]),
    ("看著", "simplified", ["看着"]),
    ("軟件", "simplified", ["软件"]),
    ("機器學習python", "simplified", ["Python", "机器学习"]),
    ("كتاب", "persian", ["کتاب‌های"]),
    ("کتابها", "persian", ["کتاب‌های"]),
    ("نرمافزار", "persian", ["نرم‌افزار"]),
    ("نرم افزار", "persian", ["نرم‌افزار"]),
    ("1402", "persian", ["۱۴۰۲"]),
    ("مسؤول", "persian", ["مسئول"]),
    ("دانشگاه‌ها", "joined", ["دانشگاهها"]),
    ("سخت‌افزار علمی", "joined", ["سختافزار", "علمي"]),
    ("سر مربی تیم", "joined", ["سرمربی", "تیم"]),
    ("تیمملی", "joined", ["تیم ملی"]),
    ("CAFE recipe", "english", ["Café", "recipes"]),
    ("city movie", "english", ["cities", "movies"]),
    ("c++", "english", ["C++"]),
    ('"recipes" -(cities*', "english", ["recipes", "cities"]),
    ("wifi", "english", ["Wi-Fi"]),
    ("free e-mail", "english", ["Free", "email"]),
    ("mcdonalds", "english", ["McDonald's"]),
    ("ワールドカップ", "japanese", ["ワールドカップ"]),
    ("축구", "korean", ["축구"]),
    ("ฟุตบอล", "thai", ["ฟุตบอล"]),
]
UNMATCHED_QUERIES = ["news", "recipes 台湾", "上海", "", "!?", "cities OR plan", "therapist", "야구", "テニス"]


def search(builder, query, selection=None, size=20, offset=0):
    with builder.database.open_connection() as connection:
        return search_sites(connection, query, selection or Selection(), size, offset)


def search_hosts(*arguments, **options):
    return [hit.site.url.split("/")[2].removesuffix(".example") for hit in search(*arguments, **options).hits]


@pytest.fixture
def chess_directory(location):
    builder = DirectoryBuilder(location)
    builder.add("once.example", "Notes", {"games/chess": 0.99}, texts=["Some words. " * 5 + "And chess."])
    builder.add("often.example", "Notes", {"games": 0.9}, texts=["chess " * 9])
    builder.add("described.example", "Notes", {"sports": 0.6}, description="On chess", language="fa")
    builder.add("long.example", "Monty's page of chess and other things", {"games": 0.9})
    builder.add("short.example", "Chess", {}, texts=["A club with many other words on its page."])
    return builder


def test_search_matches_spelling_variants(location):
    builder = DirectoryBuilder(location)
    for name, text in TEXTS.items():
        builder.add(f"{name}.example", "Site", {"science": 0.9}, texts=["A first page.", text])
    for query, name, highlights in MATCHING_QUERIES:
        [hit] = search(builder, query).hits
        assert hit.site.url == f"http://{name}.example/", query
        assert [span.text for span in hit.snippet if span.marked] == highlights, query
    for query in UNMATCHED_QUERIES:
        assert not search(builder, query).hits, query


def test_search_ranks_by_field(chess_directory):
    assert search_hosts(chess_directory, "chess") == ["short", "long", "described", "often", "once"]
    assert search_hosts(chess_directory, "chess", size=2, offset=2) == ["described", "often"]
    assert search_hosts(chess_directory, "chess", offset=5) == []
    assert search_hosts(chess_directory, "https://WWW.long.example/some/page?x=1") == ["long"]
    assert search(chess_directory, "long.example").counts.total == 1


def test_search_counts_facets_under_filters(chess_directory):
    [hit] = search(chess_directory, "long").hits
    chess_directory.edit(hit.site, Edit(kind="forum"))
    counts = search(chess_directory, "chess", size=1).counts
    assert (counts.total, counts.categories) == (5, {"games": 3, "games/chess": 1, "sports": 1})
    counts = search(chess_directory, "chess", Selection(language="fa")).counts
    assert (counts.total, counts.categories, counts.languages) == (1, {"sports": 1}, {"en": 4, "fa": 1})
    assert search_hosts(chess_directory, "chess", Selection(kind="forum")) == ["long"]
    assert search_hosts(chess_directory, "chess", Selection("games")) == ["long", "often", "once"]
    assert search_hosts(chess_directory, "chess", Selection("games", min_score=0.95)) == ["once"]


def test_search_ranks_frequent_word_higher(location):
    builder = DirectoryBuilder(location)
    for count in (4, 40, 12):
        builder.add(f"n{count}.example", "Notes", {"games": 0.9}, texts=["chess " * count + "other " * (50 - count)])
    assert search_hosts(builder, "chess") == ["n40", "n12", "n4"]


def test_search_finds_name_however_it_is_spaced(tmp_path):
    builder = DirectoryBuilder(str(tmp_path / "directory.db"))
    builder.add("fans.example", "Blue Harbor Books fans", {"games": 0.9})
    builder.add("shop.example", "Blue Harbor Books", {"games": 0.9})
    assert search_hosts(builder, "blue harbor books") == ["shop", "fans"]
    assert search_hosts(builder, "BlueHarborBooks") == ["shop"]


def test_shared_domain_does_not_name_its_tenants(tmp_path):
    builder = DirectoryBuilder(str(tmp_path / "directory.db"))
    for host, title in {
        "blogs.org/anna/": "Anna",
        "ben.blogs.org": "Ben",
        "a.org": "Good blogs",
        "blogs.org": "Home",
    }.items():
        builder.add(host, title, {"games": 0.9})
    assert [hit.site.title for hit in search(builder, "blogs").hits][:2] == ["Home", "Good blogs"]


def test_search_omits_invisible_sites(location):
    builder = DirectoryBuilder(location)
    _, sites = builder.add_sample()
    results = search(builder, "secret")
    assert ([hit.site.id for hit in results.hits], results.counts.total) == ([sites["unsorted"].id], 1)
    assert search(builder, sites["hidden"].url).counts.total == 0
    assert search(builder, "secret", Selection(adult=True)).counts.total == 2


def test_build_site_terms_includes_lines_outside_positions():
    page = PageText(Positions(("Title", *[""] * 11)), "Home\nOpening hours")
    body = build_site_terms("http://a.example/", "", "", [page])["body"]
    assert set(body.split()) == {"title", "home", "opening", "hours"}


def test_search_accepts_any_query(location):
    builder = DirectoryBuilder(location)
    builder.add("a.example", "Chess", {"games": 0.9}, texts=["chess 足球 کتاب \0 '\\:"])
    syntax = st.sampled_from([*"\"'\\^*:&|!()%$#+-\0\u200c\ud800", "chess", "NEAR", "AND", "足", "ها", " ", "http://"])

    @settings(derandomize=True, max_examples=80, deadline=None, database=None)
    @given(st.lists(syntax | st.text(max_size=3), max_size=8).map("".join))
    def check_query(query):
        assert search_hosts(builder, query) in ([], ["a"])

    check_query()
    assert search_hosts(builder, "".join(map(chr, range(0x4E00, 0x4E00 + 300)))) == []
    assert search_hosts(builder, "chess " * 50) == ["a"]
    with pytest.raises(InputError, match="300 characters"):
        search(builder, "a" * 301)
