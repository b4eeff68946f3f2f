"""`sitesort category`."""

from collections.abc import Mapping
from typing import Annotated, Any

from typer import Argument, Context, Option, Typer

from crawler.config.options import DEFAULT_DB
from crawler.errors import InputError
from crawler.messages import CodedMessage
from sitesort.cli.filters import InterfaceLanguage, Language
from sitesort.cli.options import Db, Format
from sitesort.cli.output import OutputFormat, print_rows, print_warning
from sitesort.cli.settings import CommandWithSettings
from sitesort.directory import categories

TABLE_COLUMNS = ("id", "name", "sites")

CategoryPath = Annotated[str, Argument(metavar="PATH", help="An id or a name, such as sports/football.")]
EnglishName = Annotated[str | None, Option("--name-en", "--name", metavar="TEXT", help="The name in English.")]
ChineseName = Annotated[str | None, Option(metavar="TEXT", help="The name in Chinese.")]
PersianName = Annotated[str | None, Option(metavar="TEXT", help="The name in Persian.")]
EnglishDescription = Annotated[
    str | None, Option("--description-en", "--description", metavar="TEXT", help="The description in English.")
]
ChineseDescription = Annotated[str | None, Option(metavar="TEXT", help="The description in Chinese.")]
PersianDescription = Annotated[str | None, Option(metavar="TEXT", help="The description in Persian.")]
Position = Annotated[
    int | None, Option(metavar="N", help="The order among its siblings: 1 is first, -1 is last, 0 is by name.")
]
Keywords = Annotated[str | None, Option(metavar="WORDS", help="Comma-separated keywords, for `export taxonomy`.")]

category = Typer(name="category", help="List and change the directory's categories.", rich_markup_mode=None)


@category.callback(invoke_without_command=True)
def _require_subcommand(context: Context) -> None:
    if context.invoked_subcommand is None:
        context.fail("Specify a subcommand: list, add, rename, edit, move, merge or delete.")


@category.command("list", cls=CommandWithSettings)
def list_categories(
    db: Db = DEFAULT_DB, lang: InterfaceLanguage = Language.EN, output_format: Format = OutputFormat.TABLE
) -> None:
    """List every category with its number of listed sites."""
    print_rows(categories.list_categories(db, lang=lang), output_format, TABLE_COLUMNS)


@category.command("add", cls=CommandWithSettings)
def add_category(
    path: Annotated[str, Argument(metavar="PATH", help="The new id, such as sports/curling.")],
    db: Db = DEFAULT_DB,
    name_en: EnglishName = None,
    name_zh: ChineseName = None,
    name_fa: PersianName = None,
    description_en: EnglishDescription = None,
    description_zh: ChineseDescription = None,
    description_fa: PersianDescription = None,
    position: Position = None,
    keywords: Keywords = None,
    allow_similar: Annotated[
        bool, Option("--allow-similar", help="Add it even if it resembles an existing name.")
    ] = False,
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """Add a category, and its missing ancestors."""
    names, descriptions = (
        _index_by_language(name_en, name_zh, name_fa),
        _index_by_language(description_en, description_zh, description_fa),
    )
    try:
        row = categories.add_category(
            path, db, name=names, description=descriptions, position=position, keywords=keywords, force=allow_similar
        )
    except InputError as error:
        if isinstance(error.args[0], CodedMessage) and error.args[0].code == "similar_category":
            raise InputError(f"{error} Use --allow-similar to add it anyway.") from None
        raise
    _print_category(row, output_format)


@category.command("rename", cls=CommandWithSettings)
def rename_category(
    path: CategoryPath,
    new_name: Annotated[str, Argument(metavar="NAME", help="The new displayed name.")],
    db: Db = DEFAULT_DB,
    lang: Annotated[Language, Option(case_sensitive=False, help="The language of NAME.")] = Language.EN,
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """Change a category's displayed name. Its id stays the same."""
    if not new_name.strip():
        raise InputError("The new name is empty.")
    row = categories.rename_category(path, {lang.value: new_name}, db)
    _print_category(row | {"name": row["names"][lang]}, output_format)


@category.command("edit", cls=CommandWithSettings)
def edit_category(
    path: CategoryPath,
    db: Db = DEFAULT_DB,
    name_en: EnglishName = None,
    name_zh: ChineseName = None,
    name_fa: PersianName = None,
    description_en: EnglishDescription = None,
    description_zh: ChineseDescription = None,
    description_fa: PersianDescription = None,
    position: Position = None,
    keywords: Keywords = None,
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """Change a category's names, descriptions, position or keywords."""
    names, descriptions = (
        _index_by_language(name_en, name_zh, name_fa),
        _index_by_language(description_en, description_zh, description_fa),
    )
    if not (names or descriptions) and position is None and keywords is None:
        raise InputError("Specify what to change: a name, a description, --position or --keywords.")
    row = categories.edit_category(path, db, name=names, description=descriptions, position=position, keywords=keywords)
    _print_category(row, output_format)


@category.command("move", cls=CommandWithSettings)
def move_category(
    path: CategoryPath,
    destination: Annotated[str, Argument(help="The new parent, / for the top level, or the new path.")],
    db: Db = DEFAULT_DB,
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """Move a category with its subcategories and sites."""
    _print_category(categories.move_category(path, destination, db), output_format)


@category.command("merge", cls=CommandWithSettings)
def merge_categories(
    source: Annotated[str, Argument(help="The category to remove.")],
    target: Annotated[str, Argument(help="The category that receives its sites and subcategories.")],
    db: Db = DEFAULT_DB,
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """Merge one category into another."""
    _print_category(categories.merge_categories(source, target, db), output_format)


@category.command("delete", cls=CommandWithSettings)
def delete_category(path: CategoryPath, db: Db = DEFAULT_DB) -> None:
    """Delete a category and its subcategories. Their sites move to its parent, if it has one."""
    site_count = categories.delete_category(path, db)
    print_warning(f"Deleted {path}. Sites whose categories changed: {site_count:,}.")


def _index_by_language(*texts: str | None) -> dict[str, str]:
    """Map the language codes, in the order of `Language`, to the texts that were specified."""
    return {language.value: text for language, text in zip(Language, texts, strict=True) if text is not None}


def _print_category(row: Mapping[str, Any], output_format: OutputFormat) -> None:
    print_rows([row], output_format, TABLE_COLUMNS)
