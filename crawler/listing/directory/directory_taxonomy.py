"""The directory's category tree: the model's categories with the changes of seeds and editors."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from typing import Self

from classifier.taxonomy.tree import Category, Taxonomy, split_category_path
from classifier.text.normalization import normalize
from storage.database import Connection
from storage.directory.categories import CategoryOverrides, load_categories, load_overrides
from storage.directory.category_mapping import CategoryRedirect, load_redirects

MIN_SUGGESTION_SIMILARITY = 0.75
MAX_SUGGESTION_INPUT_LENGTH = 200  # difflib takes quadratic time


@dataclass(frozen=True)
class DirectoryTaxonomy(Taxonomy):
    """A taxonomy in which `find` also accepts the former ids and names of renamed, moved and merged categories."""

    overrides: Mapping[str, CategoryOverrides] = field(default_factory=dict)
    redirects: Sequence[CategoryRedirect] = ()

    def find(self, raw_value: str) -> Category | None:
        if category := self.find_current(raw_value):
            return category
        category_id = self._resolve_former(raw_value)
        return self[category_id] if category_id and category_id in self.index else None

    def find_current(self, raw_value: str) -> Category | None:
        """Like `find`, but without former ids and names."""
        return super().find(raw_value)

    def is_deleted(self, raw_value: str) -> bool:
        """Return whether `raw_value` names a category that the owner deleted, and that nothing replaces."""
        return self.is_replaced(raw_value) and not self.find(raw_value)

    def is_replaced(self, raw_value: str) -> bool:
        """Return whether `raw_value` names a category that was moved, merged or deleted."""
        former = None if self.find_current(raw_value) else self._former_taxonomy.find(raw_value)
        return former is not None and former.id not in self.index

    def suggest(self, raw_value: str, limit: int = 3, min_similarity: float = MIN_SUGGESTION_SIMILARITY) -> list[str]:
        """Return the ids of the categories whose id or name resembles `raw_value`, most similar first."""
        parts = split_category_path(normalize(raw_value[:MAX_SUGGESTION_INPUT_LENGTH].replace("›", "/")))
        spellings = [
            spelling
            for text in dict.fromkeys(["/".join(parts), *parts[-1:]])
            for spelling in get_close_matches(text, self._ids_by_spelling, limit, min_similarity)
        ]
        return list(dict.fromkeys(key for spelling in spellings for key in self._ids_by_spelling[spelling]))[:limit]

    def get_overrides(self, category_id: str) -> CategoryOverrides:
        return self.overrides.get(category_id) or CategoryOverrides()

    def list_sources(self, category_id: str) -> list[str]:
        """Return the ids that map to `category_id`: its own, and those that were moved or merged into it."""
        own_ids = [] if any(redirect.source == category_id for redirect in self.redirects) else [category_id]
        return [*own_ids, *(redirect.source for redirect in self.redirects if redirect.target == category_id)]

    def select(self, predicate: Callable[[str], bool]) -> Self:
        """Return the taxonomy of the categories whose id satisfies `predicate`."""
        return replace(self, categories=tuple(category for category in self.categories if predicate(category.id)))

    def _resolve_former(self, raw_value: str) -> str | None:
        former = self._former_taxonomy.find(raw_value)
        if former is None or former.id in self.index:
            return former.id if former else None
        return next(redirect.target for redirect in self.redirects if redirect.source == former.id)

    @cached_property
    def _former_taxonomy(self) -> Taxonomy:
        """The current and the removed categories, each with every name that it has had or is displayed with."""
        names_by_id = {redirect.source: list(redirect.names) for redirect in self.redirects}
        for category in self.categories:
            names = category.names.values()
            numbered = (f"{number} {name}" for number in category.mappings.get("clc", ())[:1] for name in names)
            names_by_id[category.id] = [*names, *numbered, *self.get_overrides(category.id).former_names]
        return Taxonomy(tuple(Category(key, {name: name for name in names}) for key, names in names_by_id.items()))

    @cached_property
    def _ids_by_spelling(self) -> dict[str, list[str]]:
        ids_by_spelling: dict[str, list[str]] = {}
        for category in self.categories:
            for spelling in {*map(normalize, [category.id, category.id.rpartition("/")[2], *category.names.values()])}:
                ids_by_spelling.setdefault(spelling, []).append(category.id)
        return ids_by_spelling


def load_directory_taxonomy(connection: Connection) -> DirectoryTaxonomy:
    categories = (
        Category(record.id, record.names, {scheme: list(names) for scheme, names in record.mappings.items()})
        for record in load_categories(connection)
    )
    return DirectoryTaxonomy(tuple(categories), load_overrides(connection), load_redirects(connection))
