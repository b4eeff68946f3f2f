"""The result of extraction."""

from dataclasses import dataclass
from typing import Self

from classifier.features.positions import Position, Positions
from crawler.extract.kind.codes import PageKind
from crawler.extract.metadata.language import detect_language
from crawler.extract.metadata.links import Links
from crawler.extract.metadata.robots import RobotsDirectives
from crawler.extract.parsing.errors import BinaryContentError, UnreadableContentError
from crawler.extract.status.codes import Status

NO_LINKS = Links()
NO_DIRECTIVES = RobotsDirectives()
NO_POSITIONS = Positions(("",) * len(Position))


@dataclass(frozen=True)
class Page:
    """An extracted page. A failure has only `url`, `status` and `reason`."""

    url: str
    status: Status = Status.OK
    reason: str = ""
    title: str = ""
    description: str = ""
    declared_language: str = ""
    lines: tuple[str, ...] = ()  # the title, the description and the visible text
    site_name: str = ""
    text: str = ""
    positions: Positions = NO_POSITIONS
    links: Links = NO_LINKS
    redirect: str | None = None
    frames: tuple[str, ...] = ()
    kind: PageKind | None = None  # None for plain text, and unless `status` is OK
    other_text: str = ""  # of a crawled page: the visible lines that are in no position
    robots: RobotsDirectives = NO_DIRECTIVES  # from the meta tags

    @classmethod
    def from_error(cls, url: str, error: UnreadableContentError) -> Self:
        return cls(url, Status.NOT_HTML if isinstance(error, BinaryContentError) else Status.TOO_LARGE, str(error))

    @property
    def language(self) -> str:
        """The language code, or "". Computed on access because classification does not need it."""
        return detect_language(self.lines, self.declared_language)
