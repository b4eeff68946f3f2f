import pytest

from tests.support.directories import DirectoryBuilder


@pytest.fixture(autouse=True)
def directory(sitesort):
    DirectoryBuilder("sitesort.db").add("club.example", "Club", {"sports/football": 0.9})


def list_names(sitesort, *options):
    return {row["id"]: row["name"] for row in sitesort("category", "list", "--format", "jsonl", *options).rows}


def test_add_stores_every_language(sitesort, monkeypatch):
    monkeypatch.setenv("SITESORT_NAME", "Our links")  # the directory's name, not the category's
    options = "--name-zh", "冰壶", "--description-fa", "سنگ و یخ", "--position", "-1", "--format", "jsonl"
    [row] = sitesort("category", "add", "Sports > Curling", *options).rows
    assert (row["id"], row["names"], row["position"]) == ("sports/Curling", {"en": "Curling", "zh": "冰壶"}, -1)
    assert row["descriptions"] == {"fa": "سنگ و یخ"}


def test_add_similar_name_needs_option(sitesort):
    sitesort("category", "add", "footbal").assert_refused("did you mean sports/football? Use --allow-similar")
    assert sitesort("category", "add", "footbal", "--allow-similar").code == 0


def test_rename_changes_exported_name(sitesort):
    sitesort("category", "rename", "football", "足球", "--lang", "zh")
    assert list_names(sitesort, "--lang", "zh")["sports/football"] == "足球"
    assert [sitesort("export", "sites", "--lang", code).rows[0]["name"] for code in ("en", "zh")] == [
        "Football",
        "足球",
    ]


def test_structure_commands_move_sites(sitesort):
    for arguments, expected in [
        (("move", "football", "/"), "football"),
        (("merge", "football", "games/chess"), "games/chess"),
        (("delete", "games/chess"), "games"),
        (("delete", "games"), None),
    ]:
        assert sitesort("category", *arguments).code == 0
        assert sitesort("export", "sites").rows[0]["category"] == expected


def test_edit_without_options_is_refused(sitesort):
    sitesort("category", "edit", "sports").assert_refused("Specify what to change")
