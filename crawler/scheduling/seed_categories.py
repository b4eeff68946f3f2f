"""Resolution of the category cell of a seed."""

import re
import unicodedata
from collections.abc import Sequence

from classifier.taxonomy.tree import split_category_path
from crawler.inputs.files import WarningHandler
from crawler.inputs.seeds.seed import Seed
from crawler.listing.directory.directory_taxonomy import DirectoryTaxonomy
from crawler.messages import CodedMessage
from storage.schema.records import CategoryRecord

MAX_NAME_LENGTH = 100
MAX_PATH_LENGTH = 300
MAX_CELL_LENGTH = 1000
MIN_TYPO_SIMILARITY = 0.85
# What spreadsheets and people write for "no category", without punctuation and spaces.
PLACEHOLDERS = frozenset(
    {"", "na", "nan", "nil", "none", "null", "undefined", "unknown", "tbd", "todo", "uncategorized", "uncategorised"}
    | {
        "unsorted",
        "nocategory",
        "ref",
        "value",
        "无",
        "無",
        "暂无",
        "未知",
        "未分类",
        "未分類",
        "待定",
        "ندارد",
        "نامشخص",
        "نامعلوم",
    }
)

_LIST_SEPARATOR = re.compile("[|;；｜؛\n]")
_COMMA = re.compile("[,，、،]")


class SeedCategoryResolver:
    """Resolves category cells to ids. New categories are collected in `added_categories`, for the caller to store."""

    def __init__(self, taxonomy: DirectoryTaxonomy, on_warning: WarningHandler) -> None:
        self._taxonomy, self._on_warning = taxonomy, on_warning
        self._ids_by_cell: dict[str, Sequence[str]] = {"": ()}
        self.added_categories: dict[str, CategoryRecord] = {}  # by casefolded id

    def resolve_cell(self, seed: Seed) -> Sequence[str]:
        """Return the category ids of `seed`. Each distinct unusable value is reported once, and ignored."""
        if seed.category not in self._ids_by_cell:
            prefix = f"{seed.origin}: " if seed.origin else ""
            category_ids = (self._resolve_name(name, prefix) for name in self._split_cell(seed.category))
            self._ids_by_cell[seed.category] = list(dict.fromkeys(filter(None, category_ids)))
        return self._ids_by_cell[seed.category]

    def _split_cell(self, cell: str) -> list[str]:
        """Split a list of categories. A comma separates only known categories, as a name may contain one."""
        if len(cell) > MAX_CELL_LENGTH or self._taxonomy.find(cell):
            return [cell]
        names = []
        for item in _LIST_SEPARATOR.split(cell):
            parts = [part for part in _COMMA.split(item) if part.strip()]
            is_list = not self._taxonomy.find(item) and all(map(self._taxonomy.find, parts))
            names += parts if is_list else [item]
        return [" ".join(name.split()) for name in names]

    def _resolve_name(self, name: str, prefix: str) -> str | None:
        segments = split_category_path(name)
        if len(name) <= MAX_CELL_LENGTH and (known := self._taxonomy.find(name)):
            return known.id
        if "".join(filter(str.isalnum, name)).casefold() in PLACEHOLDERS:
            return None
        if len(name) > MAX_PATH_LENGTH or not all(map(_is_valid_name, segments)):
            value = name if len(name) <= 60 else f"{name[:60]}…"
            text = f"{prefix}{value!r} is not a valid category, so the model chooses one."
            self._on_warning(CodedMessage(text, "invalid_seed_category", value=value))
        elif self._taxonomy.is_deleted(name):
            text = f"{prefix}the category {name!r} was deleted, so the model chooses one."
            self._on_warning(CodedMessage(text, "deleted_seed_category", value=name))
        elif suggestion := self._find_typo_correction(segments):
            text = (
                f"{prefix}{name!r} is not a category, so the model chooses one; did you mean {suggestion}? "
                "`sitesort category add` creates a new one."
            )
            self._on_warning(CodedMessage(text, "unknown_category", value=name, suggestion=suggestion))
        else:
            return self._add_path(segments)
        return None

    def _find_typo_correction(self, segments: Sequence[str]) -> str | None:
        """Return the named category that `segments` probably misspells: one under the same parent, if it has one."""
        parent = self._taxonomy.find("/".join(segments[:-1])) if len(segments) > 1 else None
        if len(segments) > 1 and not parent:
            return self._find_typo_correction(segments[:-1])
        candidates = map(self._taxonomy.__getitem__, self._taxonomy.suggest(segments[-1], 5, MIN_TYPO_SIMILARITY))
        # Categories from earlier seeds have no names, and `Project 2` is no misspelling of `Project 1`.
        return next((each.id for each in candidates if each.names and (not parent or each.parent == parent.id)), None)

    def _add_path(self, segments: Sequence[str]) -> str:
        if known := self._taxonomy.find("/".join(segments)):
            return known.id
        category_id = f"{self._add_path(segments[:-1])}/{segments[-1]}" if len(segments) > 1 else segments[0]
        if category_id.casefold() not in self.added_categories:
            self.added_categories[category_id.casefold()] = CategoryRecord(category_id, segments[-1])
            text = f"{category_id} is not one of the model's categories; it is added to the directory as your own."
            self._on_warning(CodedMessage(text, "seed_category_added", value=category_id))
        return self.added_categories[category_id.casefold()].id


def _is_valid_name(name: str) -> bool:
    printable = name.replace("\u200c", "").replace("\u200d", "").isprintable()  # joiners are part of Persian spelling
    has_symbol_or_letter = any(each.isalnum() or unicodedata.category(each) == "So" for each in name)
    return len(name) <= MAX_NAME_LENGTH and printable and has_symbol_or_letter
