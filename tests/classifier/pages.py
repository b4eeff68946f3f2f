"""Page builders for the classifier's tests."""

from classifier.features.positions import Position, Positions
from classifier.text.tokenizer import tokenize_page


def make_positions(url="", **texts):
    """Keyword arguments are lower-case position names."""
    return Positions(tuple(texts.get(position.name.lower(), "") for position in Position), url)


def make_page(url="", **texts):
    return tokenize_page(make_positions(url, **texts))
