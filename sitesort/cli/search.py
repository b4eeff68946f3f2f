"""`sitesort search`."""

from typing import Annotated

from typer import Argument, Option

from crawler.config.options import DEFAULT_DB
from sitesort.cli.filters import (
    Adult,
    CategoryFilter,
    InterfaceLanguage,
    KindFilter,
    Language,
    LanguageFilter,
    MinScore,
)
from sitesort.cli.options import Db, Format
from sitesort.cli.output import OutputFormat, print_rows, print_warning
from sitesort.directory.queries import search


def search_directory(
    words: Annotated[list[str], Argument(metavar="WORD...", help="Words that must all be found, or a URL.")],
    db: Db = DEFAULT_DB,
    category: CategoryFilter = "",
    language: LanguageFilter = "",
    kind: KindFilter = "",
    min_score: MinScore = 0,
    limit: Annotated[int, Option(min=1, metavar="N", help="The maximum number of sites to show.")] = 20,
    adult: Adult = False,
    lang: InterfaceLanguage = Language.EN,
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """Find sites by their titles, descriptions, URLs and text."""
    query = " ".join(words)
    rows = search(
        query,
        db,
        category=category,
        language=language,
        min_score=min_score,
        limit=limit,
        adult=adult,
        kind=kind,
        lang=lang,
    )
    if rows:
        print_rows(rows, output_format, ("url", "category", "title", "snippet"))
    else:
        print_warning("No site matches.")
