from hypothesis import given, settings
from hypothesis import strategies as st

from classifier.text.normalization import normalize, normalize_persian_letters


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.lists(st.one_of(st.text(max_size=20), st.text("電…한\u200c\u00ad\x00\uffffA\ud800é", max_size=20)), max_size=8)
)
def test_normalize_gives_same_result_for_short_and_long_text(lines):
    assert normalize("\n".join(lines) + "\n" * 100) == "\n".join(map(normalize, lines)) + "\n" * 100


def test_normalize_persian_letters_keeps_other_characters():
    assert normalize_persian_letters("كتاب علي ÉA") == "کتاب علی ÉA"
