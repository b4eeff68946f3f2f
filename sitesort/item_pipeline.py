"""A Scrapy item pipeline that adds a verdict to the items of any spider."""

from collections.abc import Mapping
from typing import Any, Self

from itemadapter import ItemAdapter
from scrapy import Field, Item
from scrapy.crawler import Crawler

from crawler.errors import InputError
from crawler.inputs.url_detection import has_scheme
from sitesort.api import ModelChoice, classify, load_model
from sitesort.inputs.columns import ColumnOptions


class ClassificationPipeline:
    """Settings: SITESORT_MODEL, SITESORT_THRESHOLD, SITESORT_COLUMNS and SITESORT_VERDICT_FIELD."""

    def __init__(
        self,
        model: ModelChoice = "web",
        threshold: float | None = None,
        columns: Mapping[str, str] | None = None,
        verdict_field: str = "verdict",
    ) -> None:
        self._model = load_model(model)
        self._threshold = self._model.resolve_threshold(threshold)
        self._columns, self._verdict_field = ColumnOptions(columns or {}), verdict_field

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        settings = crawler.settings
        return cls(
            settings.get("SITESORT_MODEL", "web"),
            _parse_threshold(settings.get("SITESORT_THRESHOLD")),
            settings.getdict("SITESORT_COLUMNS"),
            settings.get("SITESORT_VERDICT_FIELD", "verdict"),
        )

    def process_item(self, item: Any) -> Any:
        """Return the item with its verdict. An object that has no field for the verdict is converted to a dict."""
        adapter = ItemAdapter(item)
        verdict = classify(self._build_record(dict(adapter)), self._model, self._threshold).to_dict()
        del verdict["id"]
        if isinstance(item, Item):
            item.fields.setdefault(self._verdict_field, Field())
        try:
            adapter[self._verdict_field] = verdict
        except (KeyError, AttributeError):  # an undeclared field, or a frozen object
            return dict(adapter) | {self._verdict_field: verdict}
        return item

    def _build_record(self, values: dict[str, Any]) -> dict[str, Any]:
        """Without an html or text field, all other strings of the item are its text."""
        fields = self._columns.get_fields(values)
        if self._columns.mapping.keys() & {"html", "text"} or fields.keys() & {"html", "text"}:
            return {"text": ""} | fields
        strings = (part for value in values.values() for part in (value if isinstance(value, list) else [value]))
        text = [part for part in strings if isinstance(part, str) and not has_scheme(part)]
        return fields | {"text": [part for part in text if part != fields.get("title")]}


def _parse_threshold(raw_value: Any) -> float | None:
    try:
        return None if raw_value in (None, "") else float(raw_value)
    except ValueError:
        raise InputError(f"SITESORT_THRESHOLD must be a number from 0 to 1, not {raw_value!r}.") from None
