"""The `evaluate` command."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from classifier.evaluation.scoring import Evaluation
from crawler.config.options import DEFAULT_MODEL
from crawler.errors import InputError
from sitesort.cli.options import Columns, Format, Inputs, Threshold
from sitesort.cli.output import OutputFormat, print_rows, print_table, print_warning
from sitesort.cli.progress import ProgressBar, track_steps
from sitesort.cli.settings import is_from_command_line
from sitesort.cli.terminal import sanitize_terminal_text
from sitesort.inputs.columns import parse_column_options
from sitesort.training.comparison import Comparison, format_summary
from sitesort.training.examples import build_examples, find_training_sources
from sitesort.training.report import render_report

MODEL_HELP = "web (the default), clc, web-encoder or a model file. Repeat it to compare several."
METHOD_HELP = "Train and test a method on the inputs themselves, split by site. Repeat it to compare several."
REPORT_HELP = "Also write an HTML file with the confusion matrix and the calibration curve."
MAX_CONFUSION_COUNT = 10


def evaluate_models(
    context: Context,
    inputs: Inputs,
    models: Annotated[list[str] | None, Option("--model", "-m", metavar="MODEL", help=MODEL_HELP)] = None,
    methods: Annotated[list[str] | None, Option("--cross-validate", metavar="METHOD", help=METHOD_HELP)] = None,
    folds: Annotated[int, Option(min=2, metavar="N", help="The number of cross-validation folds.")] = 5,
    threshold: Threshold = None,
    report: Annotated[Path | None, Option(metavar="FILE.html", help=REPORT_HELP)] = None,
    column: Columns = None,
    output_format: Format = OutputFormat.TABLE,
) -> None:
    """Measure the accuracy of models or methods on labelled pages."""
    if is_from_command_line(context, "folds") and not methods:
        raise InputError("--folds needs a method, such as --cross-validate fuzzy.")
    if report:
        _check_report_path(report)
    if not is_from_command_line(context, "models"):
        models = [] if methods else models or [DEFAULT_MODEL]
    comparison = Comparison.from_names(models or [], methods or [], folds, threshold)
    bar = ProgressBar()
    sources = bar.track(find_training_sources(inputs, parse_column_options(column), bar.set_fraction), "pages")
    examples = build_examples(sources, print_warning, content_only=False, keep_unlabelled=False)
    with track_steps() as progress:
        evaluations = comparison.run(examples, progress, print_warning)
    _print_evaluations(evaluations, output_format)
    if report:
        report.write_text(render_report(evaluations), encoding="utf-8", errors="replace")
        print_warning(f"Wrote {report}.")


def _check_report_path(path: Path) -> None:
    """Require an HTML suffix, so that `--report pages.jsonl more.jsonl` cannot overwrite an input."""
    if path.suffix.lower() not in (".html", ".htm") or path.is_dir():
        raise InputError(f"--report takes the name of an .html file to write, not {path}.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot write the report to {path}: the directory {path.parent} does not exist.")


def _print_evaluations(evaluations: Mapping[str, Evaluation], output_format: OutputFormat) -> None:
    if output_format is not OutputFormat.TABLE:
        print_rows(({"model": name, **result.to_dict()} for name, result in evaluations.items()), output_format, ())
        return
    _print_section([format_summary(name, evaluation) for name, evaluation in evaluations.items()])
    for name, evaluation in evaluations.items():
        _print_section([asdict(score) for score in evaluation.classes], f"{name}: metrics by label")
        confusions = [asdict(confusion) for confusion in evaluation.confusions[:MAX_CONFUSION_COUNT]]
        _print_section(confusions, f"{name}: most frequent confusions")


def _print_section(rows: Sequence[Mapping[str, object]], heading: str = "") -> None:
    if rows and heading:
        print(f"\n{sanitize_terminal_text(heading)}")
    if rows:
        print_table(rows, list(rows[0]))
