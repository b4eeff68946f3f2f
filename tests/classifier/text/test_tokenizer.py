import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.features.parts_of_speech import PartOfSpeech, get_part_of_speech, load_function_words
from classifier.text.tokenizer import normalize, segment_text, tokenize_text
from tests.classifier.pages import make_page


@pytest.mark.parametrize(
    ("variant", "canonical"),
    [
        ("Café CRÈME Straße", "cafe creme strasse"),
        ("Cafe\u0301 soft\u00adware", "cafe software"),
        ("ＦＵＬＬ　１２ ﬁsh", "full 12 fish"),
        ("Acme™ İstanbul", "acme istanbul"),
        ("電腦與網絡", "电脑与网络"),
        ("كتاب علي", "کتاب علی"),
        ("کتاب\u200cها", "کتاب ها"),
        ("مُحَمَّد کتـــاب", "محمد کتاب"),
        ("۱۴۰۲ ٣", "1402 3"),
        ("ｻｯｶｰ ｶﾞｽ", "サッカー ガス"),
    ],
)
def test_tokenize_text_normalizes_variants(variant, canonical):
    assert tokenize_text(variant) == tokenize_text(canonical)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("C++11, C# and C.", "c++ 11 c# and c"),
        ("a+b #tag page#top 5% €9", "a b tag page top 5 % $ 9"),
        ("我喜欢Python编程", "我 喜欢 python 编程"),
        ("用c#写", "用 c# 写"),
        ("हिन्दी भाषा।", "हिन्दी भाषा"),
        ("サッカーのニュース", "サッカー の ニュース"),
        ("한국어 뉴스", "한국어 뉴스"),
        ("«Привет», мир", "привет мир"),
        ("nul\x00byte \ud800 😀", "nul byte"),
    ],
)
def test_tokenize_text_splits_words(text, words):
    assert tokenize_text(text) == words.split()


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text())
def test_tokenize_text_returns_normalized_words(text):
    words = tokenize_text(text)
    assert [normalize(word) for word in words] == words
    assert make_page(body=text).texts[-1].split() == words


def test_tokenize_page_keeps_only_url_host_and_path():
    url_text = make_page("https://user:secret@www.Example.org/caf%C3%A9/2024/menu?session=abc#top").url_text
    assert url_text.split() == ["example", "org", "cafe", "menu"]


@pytest.mark.parametrize(
    ("part", "words"),
    [
        (PartOfSpeech.NOUN, "telescope 电脑 کتاب zzyzx"),
        (PartOfSpeech.VERB, "eat 喜欢 رفتند"),
        (PartOfSpeech.ADJECTIVE, "beautiful 漂亮 زیبا"),
        (PartOfSpeech.ADVERB, "quickly 非常 هرگز"),
        (PartOfSpeech.PREPOSITION, "of 在 از"),
        (PartOfSpeech.CONJUNCTION, "and 但是 اما"),
        (PartOfSpeech.PARTICLE, "the 的 را"),
        (PartOfSpeech.NUMBER, "42 seven 三 هفت"),
        (PartOfSpeech.SYMBOL, "$ %"),
    ],
)
def test_get_part_of_speech_covers_three_languages(part, words):
    assert {word: get_part_of_speech(word) for word in tokenize_text(words)} == dict.fromkeys(
        tokenize_text(words), part
    )


def test_function_words_are_normalized():
    assert set(tokenize_text("The 的 آن")) <= load_function_words().keys()


def test_english_classification_avoids_slow_imports():
    script = """
import sys
from classifier.modelfile import load_model
from classifier.features.positions import Positions
from classifier.text.tokenizer import tokenize_page
load_model("web").classify([tokenize_page(Positions(("Café football",) * 12))])
print(sorted({"rjieba", "jieba", "opencc", "scipy", "sklearn"} & sys.modules.keys()))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


@settings(derandomize=True, deadline=None)
@given(st.text("c+#北京大学々のサ ,\n\r", max_size=20), st.text("c+#北京大学々のサ ,\n\r", max_size=20))
def test_tokenize_page_segments_positions_independently(title, body):
    page = make_page(title=title, body=body)
    assert (page.texts[0], page.texts[-1]) == (segment_text(title), segment_text(body))
    assert tokenize_text(body) == [word for line in body.split(",") for word in tokenize_text(line)]
