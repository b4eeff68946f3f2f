from hypothesis import given, settings
from hypothesis import strategies as st

from sitesort.directory.snippets import Highlighter


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("aßﬁİ茶臺كَ축\u200c.# \n", max_size=30))
def test_highlight_text_preserves_text(text):
    spans = Highlighter(["a", "ss", "fi", "台", "ک", "축"]).highlight_text(text)
    assert "".join(span.text for span in spans) == text


def test_select_snippet_prefers_passage_with_most_words():
    text = "A rook alone.\n" + "Filler words here. " * 200 + "The rook takes the pawn. " + "More filler. " * 200
    snippet = Highlighter(["rook", "pawn"]).select_snippet(text)
    assert [span.text for span in snippet if span.marked] == ["rook", "pawn"]
    assert sum(len(span.text) for span in snippet) < 250
