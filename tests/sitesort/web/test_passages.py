import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.text.tokenizer import segment_text
from sitesort.web.passages import MAX_UNCUT_LENGTH, AlignedText

FRAGMENTS = [
    "Café ",
    "cafe\u0301",
    "Straße",
    "聯賽",
    "足球",
    "آشپزی ",
    "كتاب\u200cها",
    "c++ ",
    "5€",
    "İ",
    "ﬁn",
    "ｶﾞ",
    "\u1112\u1161\u11ab",
]
TEXTS = st.lists(st.sampled_from([*FRAGMENTS, " ", "\n", ". ", "the long way round " * 9, "-" * 200]), max_size=30).map(
    "".join
)


def build_excerpt(text, words):
    return AlignedText(text, segment_text(text)).build_excerpt(words, words)


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Start the ART class", "art", ["ART"]),
        ("Die Straße", "strasse", ["Straße"]),
        ("足球聯賽的賽況", "足球联赛", ["足球聯賽"]),
        ("کتاب آشپزي", "اشپزی", ["آشپزي"]),
        ("Learn C++, not C", "c++", ["C++"]),
    ],
)
def test_excerpt_marks_word_as_written(text, word, expected):
    assert [segment.text for segment in build_excerpt(text, {word}) if segment.word] == expected


@settings(derandomize=True, deadline=None, max_examples=200)
@given(text=TEXTS, step=st.integers(1, 5))
def test_excerpt_marks_every_word_and_every_cut(text, step):
    words = set(sorted(set(segment_text(text).split()))[::step])
    segments = build_excerpt(text, words)
    assert {segment.word for segment in segments} - {""} == words
    passages = "".join("\0" if segment.is_cut else segment.text for segment in segments).split("\0")
    assert all("".join(passage.split()) in "".join(text.split()) for passage in passages)
    if len(passages) == 1:
        assert "".join(passages[0].split()) == "".join(text.split())
    else:
        assert len(text) > MAX_UNCUT_LENGTH
