import io

import pytest

from crawler.inputs.seeds.reader import read_seed_stream

URL = "https://a.example/tennis/final"


def read_urls(text, name="seeds.txt"):
    return [seed.url for seed in read_seed_stream(io.BytesIO(text.encode()), name, pytest.fail)]


@pytest.mark.parametrize(
    "template",
    [
        "{} | Sunday's final",
        "{}|Sunday",
        "{} - the final, on Sunday",
        "{} Sunday's final",
        "{} notes on index.html - new",
        "{}\tSunday",
        "{} (Sunday)",
        "{}, Sunday",
        "{}（决赛）",
        "{}，决赛",
        "{} فینال، یکشنبه",
        "Sunday's final - {}",
        "Final, at Booking.com: {}",
        "决赛：{}",
        "决赛{}",
        "The final ({}).",
        "- [Sunday, the final]({})",
        '* [Final #2 [video]]({} "A tip") - updated weekly',
        "1. **[Final](<{}>)**",
        "- [x] [![badge](https://b.example/b.svg)]({})",
        "| [Final]({}) | Sunday |",
        "| Final | {} |",
        "[final]: {}",
        "> <{}>",
        "`{}`",
        "'{}',",
        "**{}**",
        "[[{}][Final]]",
        "[{} Final]",
        "[url={}]Final[/url]",
    ],
)
@pytest.mark.parametrize("other_lines", [[], ["b.example", "c.example"]], ids=["alone", "mixed"])
def test_url_is_separated_from_its_note(template, other_lines):
    assert read_urls("\n".join([template.format(URL), *other_lines])) == [URL, *other_lines]


@pytest.mark.parametrize(
    "url",
    [
        "https://a.example/wiki/Mercury_(planet)",
        "https://a.example/wiki/Apple_Inc.",
        "https://a.example/it's?a=1|2;b=[3]",
        "https://a.example/کتاب\u200cها",
        "کتاب\u200cها.example/الف",
        "https://archive.example/web/2020/https://a.example/",
        "a.example?id=7",
    ],
)
@pytest.mark.parametrize("template", ["{}", "[Title]({})", "{} | note"])
def test_url_keeps_its_own_punctuation(url, template):
    assert read_urls(template.format(url)) == [url]


def test_markdown_table_has_no_invalid_rows():
    assert read_urls(f"# Links\n\n| Name | URL |\n|---|---|\n| Final | [link]({URL}) |\n") == [URL]


@pytest.mark.parametrize("cell", [f"[Final]({URL})", f"{URL} | Final", f"<{URL}>"])
def test_csv_cell_is_separated_from_its_note(cell):
    assert read_urls(f"url,note\n{cell},x\nb.example,y\n", "seeds.csv") == [URL, "b.example"]
