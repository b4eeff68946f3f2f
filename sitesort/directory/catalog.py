"""A directory's category tree as one reader sees it, with serializers that add category names."""

from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Self

from classifier.builtin.iab import IabCategory, find_iab_category
from classifier.taxonomy.tree import Category
from crawler.errors import InputError
from crawler.extract import PageKind
from crawler.listing.directory.directory_taxonomy import DirectoryTaxonomy, load_directory_taxonomy
from crawler.listing.directory.serialization import Row, serialize_page, serialize_site
from crawler.listing.upgrade import open_directory
from crawler.messages import CodedMessage
from storage.database import Connection, Location
from storage.directory.selection import Selection, StoredPage
from storage.schema.category_paths import get_ancestor_ids, get_parent_id
from storage.schema.collation import build_collation_key
from storage.schema.records import Site, is_adult_category


class Catalog:
    """The directory's categories. With `adult` false, the `adult` subtree is excluded.

    `language` is the language of the category names in serialized rows.
    """

    def __init__(self, taxonomy: DirectoryTaxonomy, adult: bool = True, language: str = "en") -> None:
        self.adult, self.language = adult, language
        self.taxonomy = taxonomy.select(self.is_category_visible)

    @classmethod
    def read(cls, connection: Connection, adult: bool = True, language: str = "en") -> Self:
        return cls(load_directory_taxonomy(connection), adult, language)

    def is_category_visible(self, category_id: str | None) -> bool:
        return self.adult or not is_adult_category(category_id)

    def __contains__(self, category_id: str) -> bool:
        return category_id in self.taxonomy.index

    def __getitem__(self, category_id: str) -> Category:
        """Return a nameless category for an unknown id: during `reclassify`, sites still have the old model's ids."""
        return self.taxonomy[category_id] if category_id in self else Category(category_id)

    def resolve_category(self, raw_value: str) -> str:
        """Return the current id for an id, a name or a path of names. Raises InputError with a suggestion."""
        if category := self.taxonomy.find(raw_value):
            return category.id
        suggestion = next(iter(self.taxonomy.suggest(raw_value)), "")
        text = f"{raw_value!r} is not a category here" + (f"; did you mean {suggestion}?" if suggestion else ".")
        raise InputError(CodedMessage(text, "unknown_category", value=raw_value, suggestion=suggestion))

    def build_selection(
        self, category: str = "", language: str = "", min_score: float = 0, adult: bool = False, kind: str = ""
    ) -> Selection:
        """Normalize user-supplied filters: `Football` becomes `sports/football`, and `zh-CN` becomes `zh`."""
        category_id, kind = category and self.resolve_category(category), kind.strip().lower()
        if is_adult_category(category_id) and not adult:
            raise InputError("The adult category is excluded unless --adult is set.")
        if kind not in ("", *PageKind):
            text = f"{kind!r} is not a kind; use one of {', '.join(PageKind)}."
            raise InputError(CodedMessage(text, "unknown_kind", value=kind))
        return Selection(category_id, normalize_language(language), min_score, adult, kind)

    def get_name(self, category_id: str, language: str = "en") -> str:
        """Return the displayed name. That of a library class starts with its number: `F 经济`."""
        return f"{self._get_class_number(category_id)} {self[category_id].get_name(language)}".lstrip()

    def get_description(self, category_id: str, language: str = "en") -> str:
        """Return the description in `language`, or else in any language, or else an empty string."""
        descriptions = self.taxonomy.get_overrides(category_id).descriptions
        return descriptions.get(language) or next(iter(descriptions.values()), "")

    def list_children(self, parent_id: str, counts: Container[str] | None = None, language: str = "en") -> list[str]:
        """Return the ids of the children of `parent_id` by position, then class number, then name.

        With `counts`, only those that are among its keys are returned.
        """
        child_ids = (key for key in self._child_ids.get(parent_id, ()) if counts is None or key in counts)
        return sorted(child_ids, key=lambda key: self._build_sort_key(key, language))

    def list_subtree(self, parent_id: str = "", language: str = "en") -> Iterator[str]:
        """Yield the ids of the descendants of `parent_id` in display order, each before its children."""
        for child_id in self.list_children(parent_id, None, language):
            yield child_id
            yield from self.list_subtree(child_id, language)

    def format_path(self, category_id: str, language: str = "en") -> str:
        """Return the names from the top level down, such as `Sports › Football`."""
        return " › ".join(self.get_name(ancestor_id, language) for ancestor_id in get_ancestor_ids(category_id))

    def get_mapped_names(self, category_id: str | None, scheme: str) -> list[str]:
        """Return the category's names in another scheme, or else those of its nearest ancestor that has any."""
        ancestor_ids = reversed(get_ancestor_ids(category_id or ""))
        return list(next(filter(None, (self[ancestor_id].mappings.get(scheme) for ancestor_id in ancestor_ids)), ()))

    def find_iab_category(self, category_id: str | None) -> IabCategory | None:
        return find_iab_category(category_id, self.taxonomy) if category_id else None

    def get_mappings(self, category_id: str) -> dict[str, list[str]]:
        """Return the category's names by scheme. The IAB name is of the current version, even for an old model."""
        iab_category = self.find_iab_category(category_id)
        return {**self[category_id].mappings, **({"iab": [iab_category.name]} if iab_category else {})}

    def serialize_site(self, site: Site) -> Row:
        return self._redact_best_guess(serialize_site(site, self._get_row_name(site.category)))

    def serialize_page(self, page: StoredPage) -> Row:
        return self._redact_best_guess(serialize_page(page, self._get_row_name(page.verdict.category)))

    def serialize_category(self, category_id: str, counts: Mapping[str, int]) -> Row:
        """Return a category's row. `counts` has the number of listed sites in each subtree."""
        category, overrides = self[category_id], self.taxonomy.get_overrides(category_id)
        iab_category = self.find_iab_category(category_id)
        return {
            "id": category.id,
            "parent": category.parent,
            "name": category.get_name(self.language),
            "names": dict(category.names) or {"en": category.get_name()},
            "descriptions": dict(overrides.descriptions),
            "position": overrides.position,
            "keywords": list(overrides.keywords),
            "mappings": self.get_mappings(category_id),
            "iab_id": iab_category and iab_category.id,
            "sites": counts.get(category.id, 0),
        }

    @cached_property
    def _child_ids(self) -> dict[str, list[str]]:
        child_ids: dict[str, list[str]] = {}
        for category_id in self.taxonomy.index:
            child_ids.setdefault(get_parent_id(category_id), []).append(category_id)
        return child_ids

    def _build_sort_key(self, category_id: str, language: str) -> tuple[int, int, bool, str, str, str]:
        position, class_number = self.taxonomy.get_overrides(category_id).position, self._get_class_number(category_id)
        name = build_collation_key(self[category_id].get_name(language))
        return (position < 0) - (position > 0), position, not class_number, class_number, name, category_id

    def _get_class_number(self, category_id: str) -> str:
        return next(iter(self[category_id].mappings.get("clc", ())), "")

    def _get_row_name(self, category_id: str | None) -> str | None:
        return category_id and self[category_id].get_name(self.language)

    def _redact_best_guess(self, row: Row) -> Row:
        return row if self.is_category_visible(row["best_guess"]) else row | {"best_guess": None}


def normalize_language(raw_value: str) -> str:
    """Return the primary subtag in lower case: `zh` for `zh-CN`."""
    return raw_value.strip().lower().replace("_", "-").partition("-")[0]


@contextmanager
def open_catalog(db: Location, language: str = "en") -> Iterator[tuple[Connection, Catalog]]:
    """Open the directory at `db` for reading."""
    with open_directory(db) as database, database.open_connection() as connection:
        yield connection, Catalog.read(connection, language=normalize_language(language))
