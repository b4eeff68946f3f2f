import runpy
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import sitesort
from sitesort.demo import SITES
from tests.support.loopback import TOPIC_TEXTS, build_site_routes

EXAMPLES = Path(__file__).parents[2] / "examples"
EXPECTED_OUTPUT = {
    "classify_pages.py": ["sports", "zh ok health", "fa ok computers", "blank empty None"],
    "own_taxonomy.py": ["tea"],
    "train_a_model.py": ["accuracy 1.0", "best guess baking"],
}


@pytest.mark.parametrize("name", EXPECTED_OUTPUT)
def test_example_prints_expected_output(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(EXAMPLES / name))
    printed = capsys.readouterr().out
    assert [words for words in EXPECTED_OUTPUT[name] if words not in printed] == []


def test_public_names_resolve():
    assert all(getattr(sitesort, name).__name__ == name for name in sitesort.__all__)
    assert not hasattr(sitesort, "nope")


def test_input_types_give_same_verdict():
    path = SITES / "xinghe-clinic/index.html"
    forms = [path, path.read_bytes(), path.read_text("utf-8"), {"html": path.read_text("utf-8")}]
    results = list(sitesort.classify_many(forms))
    assert [result.id for result in results] == [str(path), "2", "3", "4"]
    assert {result.verdict for result in results} == {sitesort.classify(path).verdict}
    assert results[0].category.startswith("health")


@pytest.mark.parametrize("text", ["https://a.example/", str(SITES / "bytewright/index.html")])
def test_string_input_is_not_dereferenced(text):
    result = sitesort.classify(text)
    assert result.status == "error" and "sitesort.Url or a Path" in result.reason


def test_extract_requires_single_page():
    assert sitesort.extract("<title>Tea</title><p>Warm the pot.</p>").title == "Tea"
    assert len(list(sitesort.extract_many(SITES / "bytewright"))) == 3
    with pytest.raises(sitesort.InputError, match="several"):
        sitesort.extract(SITES)


def test_model_cache_is_invalidated_by_file_change(tmp_path):
    path = tmp_path / "my.model"
    sitesort.save_model(sitesort.load_model("web"), path)
    assert sitesort.load_model(path) is sitesort.load_model(path)
    sitesort.save_model(sitesort.train([{"text": word, "label": word} for word in ["tea", "coffee"] * 4]), path)
    assert list(sitesort.load_model(path).taxonomy.index) == ["coffee", "tea"]


def test_crawl_accepts_model_objects_with_mixed_seeds(web, tmp_path):
    club, kitchen, db = web.site(), web.site(build_site_routes("food")), tmp_path / "directory.db"
    (tmp_path / "seeds.txt").write_text(kitchen.url)
    first, second = (
        sitesort.train([{"text": TOPIC_TEXTS[topic], "label": f"{topic} {number}"} for topic in TOPIC_TEXTS])
        for number in (1, 2)
    )
    seeds = [sitesort.Url(club.url), tmp_path / "seeds.txt"]
    assert sitesort.crawl(seeds, db, first, allow_private=True, delay=0).categories == {"sports 1": 1, "food 1": 1}
    assert sitesort.crawl(seeds[1], db, first).sites == 0
    assert sitesort.reclassify(second, db).categories == {"sports 2": 1, "food 2": 1}


def test_script_without_main_guard_runs_once(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("import sitesort\nprint('start')\nprint(len(list(sitesort.classify_many(['a goal'] * 800))))")
    assert subprocess.run([sys.executable, script], capture_output=True, text=True).stdout == "start\n800\n"


def test_unsupported_language_is_the_reason():
    model = replace(sitesort.load_model(), languages=("en",))
    korean, english = sitesort.classify_many(
        ["축구 선수가 두 골을 넣었습니다.", "The striker scored in the match."], model
    )
    assert (korean.status, english.reason) == ("ok", "") and "language ko" in korean.reason
