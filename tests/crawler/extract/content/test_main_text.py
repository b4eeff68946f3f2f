import re
from statistics import fmean

import numpy as np
import pytest

from benchmarks.extraction import compute_word_f1
from crawler.extract import extract_html
from crawler.extract.content.main_text import maximize_expected_f1
from tests.crawler.extract.corpus import CORPUS, PHRASES


def compute_page_f1(page):
    """Count each Han character as a word."""
    texts = extract_html(page.html, page.url).text, page.main_text
    return compute_word_f1(*(re.sub("([一-鿿])", r" \1 ", text) for text in texts))


@pytest.mark.parametrize("page", CORPUS, ids=lambda page: f"{page.language}-{page.kind}")
def test_main_text_f1_of_each_page(page):
    assert compute_page_f1(page) >= 0.8


def test_mean_main_text_f1():
    assert fmean(map(compute_page_f1, CORPUS)) >= 0.93


@pytest.mark.parametrize("page", CORPUS, ids=lambda page: f"{page.language}-{page.kind}")
def test_main_text_excludes_template(page):
    phrases = PHRASES[page.language]
    lines = extract_html(page.html, page.url).text.splitlines()
    assert {phrases["newsletter"], *phrases["menu"], "© 2024"}.isdisjoint(lines)


def test_maximize_expected_f1_matches_exhaustive_search():
    random = np.random.default_rng(0)
    subsets = np.arange(1, 2**8)[:, None] >> np.arange(8) & 1
    for probabilities, lengths in zip(random.random((20, 8)), random.integers(1, 200, (20, 8)), strict=True):
        overlaps = probabilities * lengths
        best = subsets[np.argmax(subsets @ overlaps / (subsets @ lengths + overlaps.sum()))]
        assert maximize_expected_f1(probabilities, lengths) == np.flatnonzero(best).tolist()
