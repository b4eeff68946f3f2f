"""The inputs of a training run: labelled pages, a taxonomy file, a directory, or a combination."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from classifier.methods import PAGE_LIMITS, check_page_count
from classifier.model import Model
from classifier.taxonomy.table_file import TaxonomyTable
from classifier.training.trainer import METHODS, Example, train
from crawler.errors import InputError
from crawler.inputs.files import WarningHandler, get_display_name, get_suffix, open_bytes
from crawler.inputs.tabular.reader import TABLE_SUFFIXES, read_sheets
from sitesort.inputs.columns import NO_COLUMN_OPTIONS, ColumnOptions
from sitesort.inputs.documents import Source
from sitesort.inputs.pages import Input
from sitesort.inputs.progress import ProgressHandler, ignore_progress
from sitesort.training.examples import build_examples, find_training_sources

DEFAULT_METHOD = "fuzzy"


@dataclass(frozen=True)
class TrainingConfig:
    """What to train on. The constructor raises `InputError` for an invalid combination, before any page is read."""

    inputs: Iterable[Input] = ()
    method: str = DEFAULT_METHOD
    taxonomy: str | Path | None = None
    encoder: str | None = None
    db: str | Path | None = None
    columns: ColumnOptions = NO_COLUMN_OPTIONS

    def __post_init__(self) -> None:
        if not (self.inputs or self.taxonomy or self.db):
            raise InputError("There is no training data: pass labelled pages, --taxonomy or --db.")
        if self.method not in METHODS:
            raise InputError(f"Unknown method {self.method!r}; choose one of {', '.join(METHODS)}.")
        if self.method != DEFAULT_METHOD and (self.taxonomy or self.db):
            raise InputError(
                f"--taxonomy and --db train a fuzzy model, and cannot be used with --method {self.method}."
            )
        if self.encoder and not self.taxonomy:
            raise InputError("--encoder expands a taxonomy's keywords, so it needs --taxonomy.")

    def train(self, report: WarningHandler, progress: Callable[[str], None]) -> Model:
        return self.fit_model(self.read_examples(self.find_sources(), report), report, progress)

    def find_sources(self, on_progress: ProgressHandler = ignore_progress) -> Iterator[Source]:
        if self.method in PAGE_LIMITS and isinstance(self.inputs, Sequence):
            # Counting is much faster than parsing, so the limit is checked first.
            rereadable = filter(_is_rereadable, self.inputs)
            check_page_count(self.method, sum(1 for _ in find_training_sources(rereadable, self.columns)))
        yield from find_training_sources(self.inputs, self.columns, on_progress)

    def read_examples(self, sources: Iterable[Source], report: WarningHandler) -> list[Example]:
        return build_examples(sources, report, content_only=True, keep_unlabelled=bool(self.taxonomy or self.db))

    def fit_model(self, examples: list[Example], report: WarningHandler, progress: Callable[[str], None]) -> Model:
        """`report` gets warnings and the results of an adaptation, and `progress` the name of each step."""
        if not (self.taxonomy or self.db):
            return train(examples, self.method, progress)
        # Imported here because they load SciPy and SQLAlchemy.
        from classifier.training.taxonomy_fitting import train_from_taxonomy
        from sitesort.training.adaptation import adapt_directory_model, adapt_taxonomy_model
        from sitesort.training.directory_samples import load_directory_samples

        if not self.taxonomy:
            return adapt_directory_model(load_directory_samples(str(self.db), progress), examples, report, progress)
        model = train_from_taxonomy(_resolve_taxonomy(self.taxonomy), self.encoder, progress, report)
        sites = load_directory_samples(self.db, progress).samples if self.db else []
        return adapt_taxonomy_model(model, examples, sites, report, progress)


def _is_rereadable(input_item: Input) -> bool:
    if isinstance(input_item, str | Path):
        return Path(input_item).is_file() or Path(input_item).is_dir()  # not a pipe
    return isinstance(input_item, Mapping)


def _resolve_taxonomy(taxonomy: str | Path) -> str | Path | TaxonomyTable:
    """Read a spreadsheet into rows. A YAML path or a built-in name is returned as is, for the classifier to read."""
    path = Path(taxonomy)
    if get_suffix(path) not in (*TABLE_SUFFIXES, ".txt"):
        return taxonomy
    with open_bytes(path) as file:
        sheets = (
            [(row.number, row.cells) for row in sheet.rows] for sheet in read_sheets(file, get_display_name(path))
        )
        return TaxonomyTable(get_display_name(path), next(filter(None, sheets), []))
