"""Construction of the twelve positions, shared by HTML and plain text."""

from collections.abc import Iterable, Sequence

from classifier.features.positions import Positions
from crawler.extract.sentences import is_paragraph, split_sentences

# An article has most of its text in long lines. Home pages and catalogues consist of lists and labels.
MIN_ARTICLE_LENGTH = 500
MIN_LONG_LINE_LENGTH = 100
MIN_LONG_LINE_RATIO = 0.65


def is_article(line_lengths: Sequence[int]) -> bool:
    long_length = sum([length for length in line_lengths if length >= MIN_LONG_LINE_LENGTH])
    return long_length >= max(MIN_ARTICLE_LENGTH, MIN_LONG_LINE_RATIO * sum(line_lengths))


def find_paragraphs(lines: Sequence[str]) -> list[str]:
    """Return the lines that are paragraphs, or all lines if none is."""
    return [line for line in lines if is_paragraph(line)] or list(lines)


def exclude_first_and_last_paragraph(lines: Sequence[str], paragraphs: Sequence[str]) -> list[str]:
    """Return `lines` without the first and last paragraph, which have their own positions."""
    ends = {*paragraphs[:1], *paragraphs[-1:]}
    return [line for line in lines if line not in ends]


def fill_positions(
    url: str, title: str, heading: str, paragraphs: Sequence[str], tags: Iterable[str], body: Iterable[str]
) -> Positions:
    opening = [*paragraphs[:3], "", "", ""][:3]
    sentences = [sentence for paragraph in opening for sentence in _get_first_and_last_sentence(paragraph)]
    last_paragraph = paragraphs[-1] if paragraphs else ""
    tag_lines = dict.fromkeys(filter(None, tags))
    return Positions(
        (title, heading, *sentences, opening[0], last_paragraph, "\n".join(tag_lines), "\n".join(body)), url
    )


def _get_first_and_last_sentence(paragraph: str) -> tuple[str, str]:
    sentences = split_sentences(paragraph) or [""]
    return sentences[0], sentences[-1]
