"""The command table. A command's module is imported only when that command is used."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from typer import Typer
from typer.core import TyperGroup, TyperOption
from typer.main import get_command, get_group

from sitesort.cli.settings import CommandWithSettings


class CommandEntry(NamedTuple):
    module: str  # in sitesort.cli
    attribute: str  # a command function, or a Typer instance for a group of subcommands
    summary: str  # shown by `sitesort --help`, which therefore imports no command


COMMANDS = {
    "demo": CommandEntry("demo", "run_demo", "Crawl nine local sample sites and print their directory."),
    "crawl": CommandEntry("crawl", "crawl_sites", "Add sites to the directory and visit all that are due."),
    "import": CommandEntry("importing", "import_pages", "Load downloaded pages into the directory."),
    "serve": CommandEntry("serve", "serve_directory", "Serve the directory as a website with a JSON API."),
    "search": CommandEntry("search", "search_directory", "Search the directory."),
    "label": CommandEntry("label", "label_sites", "Correct one site, or many from a spreadsheet."),
    "classify": CommandEntry("pages", "classify_pages", "Classify pages from files or URLs."),
    "explain": CommandEntry("explain", "explain_categories", "Show why a page gets its categories."),
    "extract": CommandEntry("pages", "extract_pages", "Show each page's title, main text and twelve positions."),
    "train": CommandEntry("train", "train_model", "Train a model on pages, a taxonomy or corrections."),
    "evaluate": CommandEntry("evaluate", "evaluate_models", "Measure models or methods on labelled pages."),
    "reclassify": CommandEntry("crawl", "reclassify_sites", "Classify the stored sites again, without fetching."),
    "schedule": CommandEntry("crawl", "schedule_crawls", "Keep running, and crawl at the specified times."),
    "status": CommandEntry("maintenance", "show_status", "Show recent runs, the backlog and errors by kind."),
    "changes": CommandEntry("maintenance", "show_changes", "List the sites that were added, moved or delisted."),
    "remove": CommandEntry("maintenance", "remove_sites", "Delete sites and exclude them from later crawls."),
    "worker": CommandEntry("crawl", "start_worker", "Work on the crawls of a PostgreSQL directory."),
    "copy": CommandEntry("maintenance", "copy_directory", "Copy a directory with its edits and history."),
    "category": CommandEntry("category", "category", "List, add, rename, move, merge or delete categories."),
    "editor": CommandEntry("editors", "editor", "Manage editor accounts."),
    "submission": CommandEntry("submissions", "submission", "Review visitors' suggestions and reports."),
    "export": CommandEntry("export", "export", "Export the directory for other programs."),
}


@cache
def load_command(name: str) -> Any:
    """Import a command and return its Click object. Raises KeyError if `name` is not in COMMANDS."""
    entry = COMMANDS[name]
    module = import_module(f"sitesort.cli.{entry.module}")
    target = getattr(module, entry.attribute)
    if isinstance(target, Typer):
        return get_group(target)
    app = Typer(add_completion=False, rich_markup_mode=None)
    app.command(name, cls=CommandWithSettings)(target)
    return get_command(app)


class LazyCommands(Mapping[str, Any]):
    """Commands by name. Reading a value imports the command; iteration and `in` do not."""

    def __getitem__(self, name: str) -> Any:
        return load_command(name)

    def __contains__(self, name: object) -> bool:
        return name in COMMANDS

    def __iter__(self) -> Iterator[str]:
        return iter(COMMANDS)

    def __len__(self) -> int:
        return len(COMMANDS)


class LazyGroup(TyperGroup):
    def __init__(self, **attributes: Any) -> None:
        attributes["commands"] = LazyCommands()
        super().__init__(**attributes)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return load_command(cmd_name) if cmd_name in COMMANDS else None

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, command, arguments = super().resolve_command(ctx, args)
        _reject_repeated_options(command, ctx, arguments)
        return name, command, arguments

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, entry.summary) for name, entry in COMMANDS.items()])


def _reject_repeated_options(command: Any, context: Any, arguments: list[str]) -> None:
    """Fail if a single-value option occurs twice, because Click would silently keep the last value."""
    while arguments and arguments[0] in getattr(command, "commands", {}):
        command, arguments = command.commands[arguments[0]], arguments[1:]
    parser = command.make_parser(command.context_class(command, parent=context))
    *_, parameters = parser.parse_args(list(arguments))
    for parameter, count in Counter(parameters).items():
        if count > 1 and isinstance(parameter, TyperOption) and not (parameter.multiple or parameter.is_flag):
            context.fail(f"{max(parameter.opts, key=len)} takes one value, but it was specified {count} times.")
