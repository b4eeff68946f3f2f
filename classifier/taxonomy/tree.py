"""The tree of categories of a model."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from classifier.text.normalization import normalize

SLASH_SUBSTITUTE = "\u2215"  # a look-alike, because `/` separates the segments of an id

_BRACKETED_TEXT = re.compile(r"\([^()]*\)|（[^（）]*）|\[[^\[\]]*\]|</\w+>")
_LIBRARY_CODE = re.compile(r"([A-Z]|T[A-Z]|DF)(-?\d[\d.\-+=:()/A-Z]*)?")


def get_ancestor_ids(category_id: str) -> list[str]:
    """Return the ids from the top level down to the category itself: `a/b` gives `a` and `a/b`."""
    parts = category_id.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts) + 1)]


def is_in_subtree(category_id: str, root_id: str) -> bool:
    """Return whether `category_id` is `root_id` or one of its descendants."""
    return category_id == root_id or category_id.startswith(f"{root_id}/")


def are_on_same_path(first_id: str, second_id: str) -> bool:
    """Return whether the ids are equal, or one is an ancestor of the other."""
    return is_in_subtree(first_id, second_id) or is_in_subtree(second_id, first_id)


def remove_ancestors(labels: Iterable[str]) -> tuple[str, ...]:
    """Remove duplicates and the ancestors of other labels, keeping the order: `a` and `a/b` give `a/b`."""
    distinct = dict.fromkeys(labels)
    ancestor_ids = {ancestor for label in distinct for ancestor in get_ancestor_ids(label)[:-1]}
    return tuple(label for label in distinct if label not in ancestor_ids)


def split_category_path(raw_value: str) -> list[str]:
    """Split `Sports/Football`, `Sports > Football`, or `Sports › Football` as the directory shows it."""
    return [segment.strip() for segment in re.split("[/>›]", raw_value) if segment.strip()]


def replace_bracketed_slashes(text: str) -> str:
    """The slash in `Networks (TCP/IP)` or `<b>Cycling</b>` cannot be a path separator."""
    return _BRACKETED_TEXT.sub(lambda match: match[0].replace("/", SLASH_SUBSTITUTE), text)


@dataclass(frozen=True)
class Category:
    id: str
    names: Mapping[str, str] = field(default_factory=dict)  # by language
    mappings: Mapping[str, list[str]] = field(default_factory=dict)  # its names in other schemes, such as "curlie"

    @property
    def parent(self) -> str | None:
        return self.id.rpartition("/")[0] or None

    def get_name(self, language: str = "en") -> str:
        return self.names.get(language) or next(iter(self.names.values()), self.id.rpartition("/")[2])


@dataclass(frozen=True)
class Taxonomy:
    """All categories, including inner ones, in the order of a membership vector. Parents precede their children."""

    categories: tuple[Category, ...]

    @classmethod
    def from_labels(cls, labels: Iterable[str]) -> Self:
        return cls(tuple(map(Category, sorted({path for label in labels for path in get_ancestor_ids(label)}))))

    @cached_property
    def index(self) -> dict[str, int]:
        return {category.id: index for index, category in enumerate(self.categories)}

    @cached_property
    def leaves(self) -> tuple[str, ...]:
        """The ids of the categories that have no children."""
        parents = {category.parent for category in self.categories}
        return tuple(category.id for category in self.categories if category.id not in parents)

    def __getitem__(self, category_id: str) -> Category:
        return self.categories[self.index[category_id]]

    def find(self, raw_value: str) -> Category | None:
        """Resolve an id, a name, a path of names or a library code, in any spelling. None if no match is unique."""
        query = raw_value.strip().strip("/").casefold()
        # A name may itself hold a slash.
        return (
            self._find_by_path([query])
            or self._find_by_path(split_category_path(query))
            or self._find_by_path(replace_bracketed_slashes(query).split("/"))
            or self._find_library_class(query.upper())
        )

    @cached_property
    def _by_id(self) -> dict[str, Category]:
        return {category.id.casefold(): category for category in reversed(self.categories)}

    @cached_property
    def _by_name(self) -> dict[str, list[Category]]:
        by_name: dict[str, list[Category]] = {}
        for category in self.categories:
            for name in set(map(_normalize_name, category.names.values() or [category.get_name()])):
                by_name.setdefault(name, []).append(category)
        return by_name

    def _find_by_path(self, segments: Sequence[str]) -> Category | None:
        """Each segment is an id or a name of a descendant of the previous segment's category."""
        category: Category | None = None
        for segment in segments:
            prefix = f"{category.id}/" if category else ""
            if not (category := self._by_id.get(prefix.casefold() + segment) or self._find_by_name(segment, prefix)):
                return None
        return category

    def _find_by_name(self, name: str, prefix: str) -> Category | None:
        """Return the shallowest match whose id starts with `prefix`. None on a tie, as for a repeated `Other`."""
        matches = self._by_name.get(_normalize_name(name), ())
        # A category with no names, such as a bookmark folder, matches only as a direct child.
        candidates = [
            each
            for each in matches
            if each.id.startswith(prefix) and (each.names or each.id == prefix + each.get_name())
        ]
        depths = [each.id.count("/") for each in candidates]
        return candidates[depths.index(min(depths))] if depths and depths.count(min(depths)) == 1 else None

    def _find_library_class(self, code: str) -> Category | None:
        """Return the deepest class whose code is a prefix of `code`: TP3 for TP391.1."""
        if not _LIBRARY_CODE.fullmatch(code):
            return None
        classes = {start: category for category in self.categories for start in category.mappings.get("clc", ())}
        return next((classes[code[:end]] for end in range(len(code), 0, -1) if code[:end] in classes), None)


def _normalize_name(name: str) -> str:
    """Keep a name that has only symbols: `normalize` maps every symbol to a comma, so all such names would collide."""
    normalized = "".join(normalize(name).split())
    return normalized if any(map(str.isalnum, normalized)) else name
