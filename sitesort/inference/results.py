"""The output of `classify`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from classifier.verdict import Membership, Verdict, serialize_verdict


@dataclass(frozen=True)
class Result:
    """The status and verdict of one input page."""

    id: str
    status: str
    reason: str = ""
    verdict: Verdict = Verdict()  # noqa: RUF009 (it is frozen)
    name: str | None = None  # the category's display name
    kind: str | None = None
    site_name: str = ""
    names: Mapping[str, str | None] = field(default_factory=dict, hash=False)  # `iab_id` and `iab_name`, on request
    columns: Mapping[str, Any] = field(default_factory=dict, hash=False)  # the kept input columns

    @property
    def category(self) -> str | None:
        return self.verdict.category

    @property
    def best_guess(self) -> str | None:
        return self.verdict.best_guess

    @property
    def score(self) -> float:
        return self.verdict.score

    @property
    def grade(self) -> str:
        return self.verdict.grade

    @property
    def categories(self) -> tuple[Membership, ...]:
        return self.verdict.categories

    def to_dict(self) -> dict[str, Any]:
        verdict = serialize_verdict(self.status, self.reason, self.verdict, self.name)
        return add_kept_columns({"id": self.id, **verdict, **self._get_details(), **self.names}, self.columns)

    def _get_details(self) -> dict[str, Any]:
        return {"kind": self.kind, "site_name": self.site_name}


@dataclass(frozen=True)
class SiteResult(Result):
    """The verdict on one site. `id` is its URL, and `status` is that of its entry page."""

    page_count: int = 0
    title: str = ""
    description: str = ""
    language: str = ""

    def _get_details(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("kind", "page_count", "title", "description", "language")}


def select_kept_columns(values: Mapping[str, Any], keep: Iterable[str]) -> dict[str, Any]:
    """Return a value for every kept column, so that all rows have the same fields."""
    return {name: values.get(name) for name in keep}


def add_kept_columns(row: dict[str, Any], columns: Mapping[str, Any]) -> dict[str, Any]:
    """Add `columns` to `row`. A column that has the name of an output field gets the prefix `input_`."""
    for name, value in columns.items():
        while name in row:
            name = f"input_{name}"
        row[name] = value
    return row
