"""The page commands as Python functions. Warnings and progress go to the `sitesort` logger."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from classifier import modelfile
from classifier.atomic_write import open_atomic
from classifier.model import Model
from crawler.config.options import parse_crawl_options
from sitesort.inference.classification import ResultOptions, classify_sources
from sitesort.inference.extraction import Extraction, extract_sources
from sitesort.inference.parquet_output import write_parquet_rows
from sitesort.inference.results import Result, SiteResult
from sitesort.inputs.columns import ColumnOptions
from sitesort.inputs.documents import Source
from sitesort.inputs.pages import Input, get_single_source, resolve_sources, wrap_single_input

if TYPE_CHECKING:
    from classifier.evaluation.scoring import Evaluation
    from sitesort.inference.explanation import PageExplanation

ModelChoice = Model | str | Path
Inputs = Input | Iterable[Input]
ColumnMapping = Mapping[str, str] | None
ColumnNames = str | Iterable[str]

log = logging.getLogger("sitesort")


def load_model(model: ModelChoice = "web") -> Model:
    """Load a built-in model or a model file. The result is cached until the file changes."""
    if isinstance(model, Model):
        return model
    if model in modelfile.BUILT_IN_MODELS or not Path(model).is_file():
        return _load_cached_model(model, ())
    file = Path(model).stat()
    return _load_cached_model(model, (file.st_ino, file.st_mtime_ns, file.st_size))


@lru_cache(maxsize=4)
def _load_cached_model(name_or_path: str | Path, _version: tuple[int, ...]) -> Model:
    return modelfile.load_model(name_or_path)


def classify(
    page: Input,
    model: ModelChoice = "web",
    threshold: float | None = None,
    *,
    columns: ColumnMapping = None,
    keep: ColumnNames = (),
    names: str | None = None,
    **options: Any,
) -> Result:
    """Classify one page. See `classify_many` for the parameters. Raises InputError unless `page` is one page."""
    column_options = _build_column_options(columns, keep)
    source = get_single_source(_resolve_inputs(page, column_options, options))
    result_options = ResultOptions(column_options.keep, names)
    return next(classify_sources([source], load_model(model), threshold, log.warning, result_options))


def classify_many(
    inputs: Inputs,
    model: ModelChoice = "web",
    threshold: float | None = None,
    *,
    columns: ColumnMapping = None,
    keep: ColumnNames = (),
    names: str | None = None,
    **options: Any,
) -> Iterator[Result]:
    """Yield a result per page in input order, including failures. Pages are streamed and use all cores.

    `columns` maps fields to input columns, such as `{"text": "body"}`. `keep` lists the columns to copy to
    `Result.columns`. `names="iab"` fills `Result.names`. `options` are crawl options, for fetching a `Url`.
    """
    column_options = _build_column_options(columns, keep)
    sources = _resolve_inputs(inputs, column_options, options)
    result_options = ResultOptions(column_options.keep, names)
    return classify_sources(sources, load_model(model), threshold, log.warning, result_options)


def classify_by_site(
    inputs: Inputs,
    model: ModelChoice = "web",
    threshold: float | None = None,
    *,
    columns: ColumnMapping = None,
    keep: ColumnNames = (),
    names: str | None = None,
    pages_per_site: int | None = None,
) -> Iterator[SiteResult]:
    """Yield a result per site, aggregated as in a crawl. See `classify_many` for the parameters."""
    from sitesort.inference.sites import classify_sources_by_site  # these import SQLAlchemy and Zstandard
    from sitesort.inputs.site_groups import SiteGrouper

    column_options = _build_column_options(columns, keep)
    sources, grouper = _resolve_inputs(inputs, column_options, {}), SiteGrouper(log.warning, pages_per_site)
    result_options = ResultOptions(column_options.keep, names)
    return classify_sources_by_site(sources, grouper, load_model(model), threshold, result_options)


def extract(page: Input, *, columns: ColumnMapping = None, keep: ColumnNames = (), **options: Any) -> Extraction:
    """Return one page's title, main text and twelve positions."""
    column_options = _build_column_options(columns, keep)
    source = get_single_source(_resolve_inputs(page, column_options, options))
    return next(extract_sources([source], log.warning, column_options.keep))


def extract_many(
    inputs: Inputs, *, columns: ColumnMapping = None, keep: ColumnNames = (), **options: Any
) -> Iterator[Extraction]:
    """Yield an extraction per page in input order, including failures."""
    column_options = _build_column_options(columns, keep)
    return extract_sources(_resolve_inputs(inputs, column_options, options), log.warning, column_options.keep)


def write_parquet(results: Iterable[Result | Extraction], path: str | Path) -> None:
    """Write results or extractions to a Parquet file, which is replaced only after the last row."""
    with open_atomic(Path(path)) as file:
        write_parquet_rows((result.to_dict() for result in results), file)


def explain(
    page: Input, model: ModelChoice | None = None, top: int = 3, db: str | Path | None = None, **options: Any
) -> "PageExplanation":
    """Explain a page's categories. With `db`, a `Url` names a stored page, and the model is the directory's."""
    from sitesort.inference.explanation import explain_page  # it imports SQLAlchemy

    return explain_page(page, load_model(model) if model else None, top, db, parse_crawl_options(**options))


def train(
    inputs: Inputs = (),
    method: str = "fuzzy",
    *,
    taxonomy: str | Path | None = None,
    encoder: str | None = None,
    db: str | Path | None = None,
    columns: ColumnMapping = None,
) -> Model:
    """Train a model on labelled pages, a taxonomy file, a directory's corrections, or several of these."""
    from sitesort.training.config import TrainingConfig  # it imports scikit-learn

    config = TrainingConfig(
        wrap_single_input(inputs), method, taxonomy, encoder, db, columns=_build_column_options(columns)
    )
    return config.train(log.warning, log.info)


def evaluate(
    inputs: Inputs, model: ModelChoice = "web", threshold: float | None = None, *, columns: ColumnMapping = None
) -> "Evaluation":
    """Measure a model's accuracy on labelled pages."""
    from classifier.evaluation import scoring  # these import SciPy
    from sitesort.training.examples import read_examples

    examples = read_examples(wrap_single_input(inputs), log.warning, columns=_build_column_options(columns))
    return scoring.evaluate(load_model(model), examples, threshold)


def _build_column_options(columns: ColumnMapping, keep: ColumnNames = ()) -> ColumnOptions:
    return ColumnOptions(dict(columns or {}), (keep,) if isinstance(keep, str) else tuple(keep))


def _resolve_inputs(inputs: Inputs, columns: ColumnOptions, options: dict[str, Any]) -> Iterator[Source]:
    return resolve_sources(wrap_single_input(inputs), parse_crawl_options(**options), columns=columns)
