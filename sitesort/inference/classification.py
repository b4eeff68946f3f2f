"""Classify input pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from classifier.builtin.iab import find_iab_category
from classifier.model import Model
from classifier.text.tokenizer import tokenize_page
from classifier.verdict import Verdict
from crawler.errors import InputError
from crawler.extract import Status
from crawler.inputs.files import WarningHandler
from sitesort.inference.results import Result, select_kept_columns
from sitesort.inputs.documents import Document, Source
from sitesort.inputs.processing import OutputStream, map_documents


@dataclass(frozen=True)
class ResultOptions:
    """The optional fields of a result."""

    keep: tuple[str, ...] = ()  # input columns
    names: str | None = None  # a naming scheme; only "iab" exists

    def __post_init__(self) -> None:
        if self.names not in (None, "iab"):
            raise InputError(f"names must be 'iab', not {self.names!r}.")

    def get_scheme_names(self, verdict: Verdict, model: Model) -> dict[str, str | None]:
        if not self.names:
            return {}
        category = find_iab_category(verdict.category, model.taxonomy) if verdict.category else None
        return {"iab_id": category.id if category else None, "iab_name": category.name if category else None}


DEFAULT_RESULT_OPTIONS = ResultOptions()


def classify_sources(
    sources: Iterable[Source],
    model: Model,
    threshold: float | None,
    on_warning: WarningHandler,
    options: ResultOptions = DEFAULT_RESULT_OPTIONS,
) -> OutputStream[Result]:
    classify_batch = partial(_classify_documents, model, model.resolve_threshold(threshold), options)
    return map_documents(classify_batch, sources, on_warning)


def _classify_documents(
    model: Model, threshold: float, options: ResultOptions, documents: Sequence[Document]
) -> list[Result]:
    selected = {index: document for index, document in enumerate(documents) if _should_classify(document, threshold)}
    pages = [tokenize_page(document.page.positions) for document in selected.values()]
    verdicts = dict(zip(selected, model.classify(pages, threshold), strict=True))
    return [
        build_result(document, verdicts.get(index, Verdict()), model, options)
        for index, document in enumerate(documents)
    ]


def _should_classify(document: Document, threshold: float) -> bool:
    """With a threshold of 0, every readable page is classified, whatever its status."""
    return document.page.status is Status.OK or (threshold == 0 and not document.error)


def build_result(
    document: Document, verdict: Verdict, model: Model, options: ResultOptions = DEFAULT_RESULT_OPTIONS
) -> Result:
    page = document.page
    return Result(
        id=document.id,
        status=str(page.status),
        reason=model.describe_unsupported_language(page.language) if page.status is Status.OK else page.reason,
        verdict=verdict,
        name=get_category_name(verdict, model),
        kind=page.kind and str(page.kind),
        site_name=page.site_name,
        names=options.get_scheme_names(verdict, model),
        columns=select_kept_columns(document.kept_values, options.keep),
    )


def get_category_name(verdict: Verdict, model: Model) -> str | None:
    return model.taxonomy[verdict.category].get_name() if verdict.category else None
