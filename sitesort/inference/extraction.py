"""The output of `extract`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from crawler.inputs.files import WarningHandler
from sitesort.inference.results import add_kept_columns, select_kept_columns
from sitesort.inputs.documents import Document, Source
from sitesort.inputs.processing import OutputStream, map_documents


@dataclass(frozen=True, slots=True)
class Extraction:
    """The text and metadata extracted from one page."""

    id: str
    status: str
    reason: str
    title: str
    description: str
    language: str
    text: str  # the main text, one paragraph per line
    positions: dict[str, str]
    kind: str | None = None
    site_name: str = ""
    columns: Mapping[str, Any] = field(default_factory=dict)  # the kept input columns

    def to_dict(self) -> dict[str, Any]:
        row = {attribute.name: getattr(self, attribute.name) for attribute in fields(self)}
        return add_kept_columns(row, row.pop("columns"))


def extract_sources(
    sources: Iterable[Source], on_warning: WarningHandler, keep: Sequence[str] = ()
) -> OutputStream[Extraction]:
    return map_documents(lambda batch: [_build_extraction(document, keep) for document in batch], sources, on_warning)


def _build_extraction(document: Document, keep: Sequence[str]) -> Extraction:
    page = document.page
    return Extraction(
        id=document.id,
        status=str(page.status),
        reason=page.reason,
        title=page.title,
        description=page.description,
        language=page.language,
        text=page.text,
        positions=page.positions.to_dict(),
        kind=page.kind and str(page.kind),
        site_name=page.site_name,
        columns=select_kept_columns(document.kept_values, keep),
    )
