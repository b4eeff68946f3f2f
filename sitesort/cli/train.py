"""The `train` command."""

import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from classifier.modelfile import save_model
from crawler.errors import InputError
from sitesort.cli.options import INPUTS_HELP, Columns
from sitesort.cli.output import print_warning
from sitesort.cli.progress import ProgressBar, track_steps
from sitesort.cli.settings import is_from_command_line
from sitesort.export.files import reject_database_path
from sitesort.inputs.columns import parse_column_options
from sitesort.training.config import TrainingConfig

METHOD_HELP = "fuzzy, fwca, knn, ib3, kdtree, svm, kernel-svm, bayes, tree or regression."
DB_HELP = "Learn from a directory's sites and its editors' decisions."
ENCODER_HELP = "A multilingual encoder that expands the taxonomy's keywords."


def train_model(
    context: Context,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="Where to write the model.")],
    inputs: Annotated[list[Path] | None, Argument(metavar="INPUT...", help=INPUTS_HELP)] = None,
    method: Annotated[str, Option(metavar="NAME", help=METHOD_HELP)] = "fuzzy",
    taxonomy: Annotated[str | None, Option(metavar="FILE", help="Categories and keywords, as YAML or CSV.")] = None,
    encoder: Annotated[str | None, Option(metavar="NAME_OR_PATH", help=ENCODER_HELP)] = None,
    db: Annotated[str | None, Option(metavar="FILE_OR_URL", help=DB_HELP)] = None,
    column: Columns = None,
) -> None:
    """Train a model on labelled pages, a taxonomy or editors' decisions."""
    _check_output_path(output, [*(inputs or ()), taxonomy, db])
    if (inputs or taxonomy) and not is_from_command_line(context, "db"):
        db = None  # a `db` from sitesort.toml or the environment applies only when there is no other input
    config = TrainingConfig(inputs or (), method.lower(), taxonomy, encoder, db, parse_column_options(column))
    if inputs:
        print_warning("Reading pages")
    bar = ProgressBar()
    examples = config.read_examples(bar.track(config.find_sources(bar.set_fraction), "pages"), print_warning)
    with track_steps() as progress:
        model = config.fit_model(examples, print_warning, progress)
    save_model(model, output)
    page_summary = f" from {len(examples):,} pages" if examples and not (taxonomy or db) else ""
    print_warning(f"Wrote {output}: a {model.method} model of {len(model.taxonomy.leaves):,} categories{page_summary}.")


def _check_output_path(output: Path, inputs: Iterable[object]) -> None:
    """Raise `InputError` before training if `output` cannot be written or is one of `inputs`."""
    if output.is_dir():
        raise InputError(f"{output} is a directory; pass a file name for the model, such as {output / 'my.model'}.")
    if any(isinstance(path, str | Path) and Path(path).resolve() == output.resolve() for path in inputs):
        raise InputError(f"{output} is an input; choose another file for the model.")
    reject_database_path(output)
    try:
        tempfile.TemporaryFile(dir=output.parent).close()
    except OSError as error:
        raise InputError(f"Cannot write the model to {output}: {error.strerror}.") from None
