"""The options that the commands which read a directory share."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from crawler.extract import PageKind
from sitesort.directory.catalog import open_catalog
from storage.database import Connection
from storage.directory.selection import Selection


class Language(StrEnum):
    EN = "en"
    ZH = "zh"
    FA = "fa"


InterfaceLanguage = Annotated[
    Language, Option("--lang", case_sensitive=False, help="The language of the categories' names and the interface.")
]
OutputDirectory = Annotated[
    Path, Option("--output", "-o", metavar="DIRECTORY", help="A new directory, or an earlier export.")
]

CategoryFilter = Annotated[
    str, Option("--category", metavar="CATEGORY", help="Only this category, by id or name, and its subcategories.")
]
LanguageFilter = Annotated[str, Option("--language", metavar="CODE", help="Only this language, such as en, zh or fa.")]
KindFilter = Annotated[str, Option("--kind", metavar="KIND", help=f"Only this kind: {', '.join(PageKind)}.")]
MinScore = Annotated[float, Option("--min-score", min=0, max=1, metavar="SCORE", help="The minimum score.")]
Adult = Annotated[bool, Option("--adult", help="Include adult sites, which are excluded by default.")]


@contextmanager
def open_selection(
    db: str, category: str = "", language: str = "", min_score: float = 0, adult: bool = True, kind: str = ""
) -> Iterator[tuple[Connection, Selection]]:
    """Open the directory for reading, and normalize the filter options."""
    with open_catalog(db) as (connection, catalog):
        yield connection, catalog.build_selection(category, language, min_score, adult, kind)
