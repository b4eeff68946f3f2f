"""Level one of the evaluation: the positions of text on a page."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import orjson


class Position(IntEnum):
    """The twelve positions, in the paper's order."""

    TITLE = 0
    HEADING = 1
    PARAGRAPH_1_FIRST_SENTENCE = 2
    PARAGRAPH_1_LAST_SENTENCE = 3
    PARAGRAPH_2_FIRST_SENTENCE = 4
    PARAGRAPH_2_LAST_SENTENCE = 5
    PARAGRAPH_3_FIRST_SENTENCE = 6
    PARAGRAPH_3_LAST_SENTENCE = 7
    FIRST_PARAGRAPH = 8
    LAST_PARAGRAPH = 9
    TAGS = 10
    BODY = 11


@dataclass(frozen=True)
class Positions:
    """A model's input: one text for each position, and the URL.

    Each block of the page is one line, so that comparing lines detects a site's repeated menus.
    """

    texts: tuple[str, ...]
    url: str = ""

    def __getitem__(self, position: Position) -> str:
        return self.texts[position]

    def to_dict(self) -> dict[str, str]:
        return {position.name.lower(): self[position] for position in Position}

    def to_bytes(self) -> bytes:
        return orjson.dumps([self.url, *self.texts])

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        url, *texts = orjson.loads(data)
        return cls(tuple(texts), url)
