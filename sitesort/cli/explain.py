"""The `explain` command."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from typer import Argument, Context, Option

from classifier.modelfile import load_model
from crawler.config.options import CrawlOptions
from sitesort.cli.crawl_options import FETCH_FLAGS, add_flags
from sitesort.cli.options import Format
from sitesort.cli.output import OutputFormat, print_rows
from sitesort.cli.pages import parse_input_argument
from sitesort.cli.settings import is_from_command_line
from sitesort.cli.terminal import sanitize_terminal_text
from sitesort.inference.explanation import explain_page
from sitesort.inputs.pages import Url

MODEL_HELP = "web, clc, web-encoder or a model file. Default: web, or with --db the directory's own."
DB_HELP = "Explain a page that this directory stores, and for a home page its site too."
TOP_HELP = "How many categories to explain. Every assigned one is explained in any case."
BAR_WIDTH = 30
MAX_PAGE_COUNT = 5
MIN_DISPLAYED_VALUE = 0.005  # a smaller value would be printed as zero


@add_flags(FETCH_FLAGS)
def explain_categories(
    context: Context,
    page: Annotated[str, Argument(metavar="FILE_OR_URL", help="One page; - is standard input.")],
    model: Annotated[str | None, Option("--model", "-m", metavar="MODEL", help=MODEL_HELP)] = None,
    db: Annotated[str | None, Option(metavar="FILE_OR_URL", help=DB_HELP)] = None,
    top: Annotated[int, Option(min=1, metavar="N", help=TOP_HELP)] = 3,
    output_format: Format = OutputFormat.TABLE,
    *,
    options: CrawlOptions,
) -> None:
    """Show why a page gets its categories."""
    input_item = parse_input_argument(page)
    if db and not is_from_command_line(context, "db") and not _is_stored(db, input_item):
        db = None  # a `db` from sitesort.toml or the environment applies only to the pages that it stores
    fields = explain_page(input_item, load_model(model) if model else None, top, db, options).to_dict()
    if output_format is OutputFormat.TABLE:
        print(*map(sanitize_terminal_text, _format_explanation(fields)), sep="\n")
    else:
        print_rows([fields], output_format, ())


def _is_stored(db: str, input_item: object) -> bool:
    from sitesort.directory.stored_explanations import find_stored_page  # loads SQLAlchemy

    return isinstance(input_item, Url) and find_stored_page(db, input_item.address) is not None


def _format_explanation(fields: Mapping[str, Any]) -> Iterator[str]:
    if "site" in fields:
        yield from _format_verdict(fields["site"], "Site ")
        yield ""
    yield from _format_verdict(fields, "Home page " if "site" in fields else "")


def _format_verdict(fields: Mapping[str, Any], prefix: str) -> Iterator[str]:
    if fields["status"] != "ok":
        yield f"{prefix}{fields['id']}: no category, as it is {fields['status']} ({fields['reason']})"
    elif fields["category"]:
        yield f"{prefix}{fields['id']}: {fields['category']}, {fields['score']:.2f} ({fields['grade']})"
    else:
        yield f"{prefix}{fields['id']}: no category passes the threshold"
    if fields["status"] == "ok" and fields["reason"]:
        yield fields["reason"]
    for rank, reasons in enumerate(fields["reasons"], 1):
        suffix = "" if reasons["assigned"] else ", not assigned"
        yield ""
        yield f"{rank}. {reasons['category']}, {reasons['score']:.2f} ({reasons['grade']}){suffix}"
        yield from (f"   {line}" for line in _format_reasons(reasons))


def _format_reasons(reasons: Mapping[str, Any]) -> Iterator[str]:
    if reasons.get("portal"):
        yield "The pages cover many unrelated topics, so the site is classified as a general one."
    yield "Grades     " + ", ".join(f"{grade} {share:.2f}" for grade, share in reasons["grades"].items())
    for heading, words in ("For", reasons["words_for"]), ("Against", reasons["words_against"]):
        cells = [f"{word} {weight:+.2f}" for word, weight in words.items() if abs(weight) >= MIN_DISPLAYED_VALUE]
        yield from _format_section(heading, [", ".join(cells)] if cells else [])
    positions = [
        f"{position.replace('_', ' '):<27}{share:>4.0%} {'█' * round(share * BAR_WIDTH)}"
        for position, share in reasons["position_shares"].items()
        if share >= MIN_DISPLAYED_VALUE
    ]
    yield from _format_section("Positions", positions)
    pages = [
        f"{page['share']:>4.0%} from {page['url']}, which scores {page['score']:.2f}"
        for page in reasons.get("pages", ())
    ]
    yield from _format_section("Pages", pages[:MAX_PAGE_COUNT])


def _format_section(heading: str, lines: Sequence[str]) -> Iterator[str]:
    return (f"{'' if index else heading:<11}{line}".rstrip() for index, line in enumerate(lines))
