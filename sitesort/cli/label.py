"""`sitesort label`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from crawler.config.options import DEFAULT_DB
from crawler.errors import InputError
from crawler.listing.states.edits import Edit
from sitesort.cli.options import Db, Format
from sitesort.cli.output import OutputFormat, print_rows, print_warning
from sitesort.cli.settings import is_from_command_line
from sitesort.directory.edit_files import apply_file
from sitesort.directory.labelling import edit_site, review_queue, undo_label

FILE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".txt")


def label_sites(
    context: Context,
    site: Annotated[
        str, Argument(metavar="[SITE_OR_FILE]", help="A site's URL or id, or a spreadsheet of edits.")
    ] = "",
    categories: Annotated[
        list[str] | None, Argument(metavar="[CATEGORY]...", help="Move it to these, by id or name.")
    ] = None,
    add: Annotated[list[str] | None, Option(metavar="CATEGORY", help="Add this category.")] = None,
    accept: Annotated[bool, Option("--accept", help="Keep its current categories.")] = False,
    reset: Annotated[bool, Option("--reset", help="Restore the categories of its seed or the model.")] = False,
    hidden: Annotated[bool | None, Option("--hide/--unhide", help="Hide it from visitors, or show it again.")] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help='Its title; "" restores the crawled one.')] = None,
    description: Annotated[
        str | None, Option(metavar="TEXT", help='Its description; "" restores the crawled one.')
    ] = None,
    remove: Annotated[list[str] | None, Option(metavar="CATEGORY", help="Remove this category.")] = None,
    kind: Annotated[
        str | None, Option(metavar="KIND", help='Its kind, such as forum; "" restores the crawled one.')
    ] = None,
    featured: Annotated[bool | None, Option("--feature/--unfeature", help="Set or clear its featured mark.")] = None,
    adult: Annotated[
        bool | None, Option("--mark-adult/--not-adult", help="Mark it adult, or declare its current content not adult.")
    ] = None,
    undo: Annotated[bool, Option("--undo", help="Undo its latest edit.")] = False,
    version: Annotated[
        str | None, Option("--if-version", metavar="VERSION", help="Refuse the edit if the site has changed since.")
    ] = None,
    editor: Annotated[str | None, Option(metavar="NAME", help="The name that the history shows.")] = None,
    limit: Annotated[int, Option(min=1, max=10**6, metavar="N", help="The number of queued sites to show.")] = 20,
    db: Db = DEFAULT_DB,
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """Correct a site, or many from a spreadsheet. With no arguments, show the review queue."""
    kind = kind if is_from_command_line(context, "kind") else None  # the setting of that name is a search filter
    edit = Edit(
        tuple(categories or ()),
        tuple(add or ()),
        accept,
        reset,
        hidden,
        title,
        description,
        tuple(remove or ()),
        kind,
        featured,
        adult,
        version=version,
    )
    if undo and not edit.is_empty:
        raise InputError("--undo cannot be combined with another edit.")
    if site and not _is_file(site):
        rows = [undo_label(site, db, version=version, editor=editor) if undo else edit_site(site, edit, db, editor)]
    elif undo or edit != Edit():
        raise InputError("A file cannot be combined with edit arguments." if site else "Specify the site to edit.")
    else:
        rows = apply_file(db, Path(site), print_warning, editor) if site else review_queue(db, limit)
    print_rows(rows, output_format, ("id", "url", "state", "category", "score", "title", "flag"))


def _is_file(name: str) -> bool:
    """`example.org/list.csv` could be either, so a name with a slash is a file only if its parent directory exists."""
    path = Path(name)
    if "://" in name:
        return False
    return name == "-" or path.is_file() or (path.suffix.lower() in FILE_SUFFIXES and path.parent.is_dir())
