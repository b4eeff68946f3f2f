from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.features.terms import TermKind, count_terms, hash_phrases, hash_words
from tests.classifier.pages import make_page


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("abcé北京 ,\n", max_size=40), min_size=1, max_size=4))
def test_count_terms_matches_counter(texts):
    pages = [make_page(body=text) for text in texts]
    counts = count_terms(pages, [TermKind.WORD])
    expected = Counter(
        (row, key) for row, page in enumerate(pages) for key in hash_words(page.texts[-1].split()).tolist()
    )
    actual = zip(counts.page_indices.tolist(), counts.keys.tolist(), counts.frequencies.tolist(), strict=True)
    assert {(row, key): frequency for row, key, frequency in actual} == expected
    assert len(set(counts.keys.tolist())) == len({word for page in pages for word in page.texts[-1].split()})


def test_pair_does_not_span_punctuation_or_lines():
    [key], _, _ = hash_phrases(["Real  Estate"])
    bodies = ["real estate", "real-estate", "real, estate", "real\nestate"]
    assert [key in count_terms([make_page(body=body)], [TermKind.PAIR]).keys for body in bodies] == [
        True,
        True,
        False,
        False,
    ]


def test_hash_phrases_splits_long_phrase_into_pairs():
    _, phrase_indices, shares = hash_phrases(["goal", "", "new york times"])
    assert (phrase_indices.tolist(), shares.tolist()) == ([0, 2, 2], [1, 0.5, 0.5])
