"""Validation and application of changes to the category tree, for the command line, the web pages, the API and Python.

Every method needs an exclusive transaction, and raises InputError before it writes anything.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from classifier.modelfile import deserialize_model
from classifier.taxonomy.topics import MAX_DEPTH, MAX_PHRASE_LENGTH
from classifier.taxonomy.tree import Category, is_in_subtree, split_category_path
from classifier.text.normalization import normalize
from crawler.errors import InputError
from crawler.inputs.files import replace_surrogates
from crawler.messages import CodedMessage
from sitesort.directory.catalog import Catalog, normalize_language
from storage.database import Connection
from storage.directory.categories import CategoryOverrides, delete_categories, save_categories, save_overrides
from storage.directory.category_mapping import CategoryMapping, CategoryRedirect, add_redirects, delete_redirect
from storage.directory.category_moves import remap_stored_categories
from storage.directory.models import load_model_content
from storage.schema.category_paths import ROOT_CATEGORY, get_parent_id
from storage.schema.records import CategoryRecord, is_adult_category

MAX_ID_LENGTH = 300
MAX_NAME_LENGTH = 100
MAX_DESCRIPTION_LENGTH = 1000
MAX_KEYWORD_COUNT = 1000
MAX_POSITION = 1_000_000
# A name this similar to one of the model's categories is taken for a misspelling of it.
MIN_NEW_NAME_SIMILARITY = 0.9
MIN_PARENT_NAME_SIMILARITY = 0.8  # lower, since a parent is usually meant to exist

_LANGUAGE_CODE = re.compile("[a-z]{2,3}")


@dataclass(frozen=True, slots=True)
class CategoryEdit:
    """Changes to one category. A language that is left out, and a field that is None, keep their values."""

    names: Mapping[str, str] = field(default_factory=dict)  # by language; an empty string removes that name
    descriptions: Mapping[str, str] = field(default_factory=dict)  # likewise
    position: int | None = None
    keywords: Sequence[str] | None = None


class CategoryEditor:
    """Applies changes to the category tree. A category is specified by its id, its name or a path of names."""

    def __init__(self, connection: Connection, editor_name: str | None = None) -> None:
        self._connection, self._editor_name = connection, editor_name
        self.catalog = Catalog.read(connection)

    def add(self, path: str, edit: CategoryEdit, *, force: bool = False) -> str:
        """Create the category at `path`, and its missing ancestors, and return its id.

        Unless `force` is set, a name that looks like a misspelling of one of the model's categories is rejected.
        """
        parent_id, segments = self._split_new_path(path)
        if not segments:
            raise _build_error(f"The category {parent_id} already exists.", "category_exists", category=parent_id)
        if not force:
            self._reject_typo(segments[0], MIN_PARENT_NAME_SIMILARITY if segments[1:] else MIN_NEW_NAME_SIMILARITY)
        category_ids = [_join_path(parent_id, *segments[: depth + 1]) for depth in range(len(segments))]
        _validate_id(category_ids[-1])
        categories = [self._build_new_category(category_id) for category_id in category_ids]
        changes = [(category, CategoryOverrides(is_custom=True)) for category in categories]
        changes[-1] = self._apply_edit(*changes[-1], edit)
        for category in categories:
            delete_redirect(self._connection, category.id)
        self._save_changes(changes)
        return categories[-1].id

    def edit(self, category: str, edit: CategoryEdit) -> str:
        """Change a category's names, descriptions, position or keywords, and return its id."""
        category_id = self._resolve(category)
        overrides = self.catalog.taxonomy.get_overrides(category_id)
        self._save_changes([self._apply_edit(self.catalog[category_id], overrides, edit)])
        return category_id

    def move(self, category: str, destination: str) -> tuple[str, int]:
        """Move a subtree under the category `destination` (`/` is the top level), or to that new path.

        Returns the new id and the number of sites that moved.
        """
        source_id = self._resolve(category)
        parent_id, segments = self._split_new_path(destination) if destination.strip() != "/" else (ROOT_CATEGORY, [])
        if len(segments) > 1:
            self._resolve(_join_path(parent_id, segments[0]))  # raises the error, with a suggestion
        if segments:
            self._reject_typo(segments[0], MIN_PARENT_NAME_SIMILARITY, ignored_id=source_id)
        target_id = _join_path(parent_id, *segments or [source_id.rpartition("/")[2]])
        if existing := next((key for key in self.catalog.taxonomy.index if key.lower() == target_id.lower()), None):
            raise _build_error(f"The category {existing} already exists.", "category_exists", category=existing)
        return target_id, self._move_subtree(source_id, target_id)

    def merge(self, source: str, target: str) -> tuple[str, int]:
        """Move the sites and subcategories of `source` to `target`. Returns its id and the number of sites moved."""
        source_id, target_id = self._resolve(source), self.catalog.resolve_category(target)
        return target_id, self._move_subtree(source_id, target_id)

    def delete(self, category: str) -> tuple[str | None, int]:
        """Delete a subtree. Returns the parent that receives its sites, if it has one, and the number of sites."""
        category_id = self._resolve(category)
        parent_id = get_parent_id(category_id) or None
        _check_adult_boundary(category_id, parent_id)
        return parent_id, self._redirect_categories(dict.fromkeys(self._list_subtree(category_id), parent_id), [])

    def _resolve(self, raw_value: str) -> str:
        """A former id is rejected: repeating a `delete` must not delete the parent that the id now redirects to."""
        category_id = self.catalog.resolve_category(raw_value)
        if self.catalog.taxonomy.is_replaced(raw_value):
            text = f"{raw_value!r} is no longer a category; it was replaced by {category_id}."
            raise _build_error(text, "category_replaced", value=raw_value, category=category_id)
        return category_id

    def _list_subtree(self, category_id: str) -> list[str]:
        return [category_id, *self.catalog.list_subtree(category_id)]

    def _split_new_path(self, path: str) -> tuple[str, list[str]]:
        """Return the id of the deepest existing category on `path`, and the segments below it."""
        segments = [_normalize_text(segment, MAX_NAME_LENGTH) for segment in split_category_path(path)]
        if not segments or not all(any(map(str.isalnum, segment)) and "|" not in segment for segment in segments):
            text = f"{path!r} is not a valid category path: each part needs a letter or a digit, and no `|`."
            raise _build_error(text, "invalid_category_path", value=path)
        parent_id = ROOT_CATEGORY
        for index, segment in enumerate(segments):
            category = self.catalog.taxonomy.find_current(_join_path(parent_id, segment))
            # The first of several segments may name a category at any depth, as in `Football/Women`.
            is_unanchored = index == 0 and len(segments) > 1
            if not category or not (is_unanchored or get_parent_id(category.id) == parent_id):
                return parent_id, segments[index:]
            parent_id = category.id
        return parent_id, []

    def _reject_typo(self, segment: str, min_similarity: float, ignored_id: str | None = None) -> None:
        taxonomy = self.catalog.taxonomy
        candidates = taxonomy.select(lambda key: key != ignored_id and not taxonomy.get_overrides(key).is_custom)
        is_known = any(normalize(key.rpartition("/")[2]) == normalize(segment) for key in taxonomy.index)
        if is_known or taxonomy.find(segment) or taxonomy.is_deleted(segment):
            return
        for suggestion in candidates.suggest(segment, 1, min_similarity):
            if re.findall(r"\d+", suggestion) == re.findall(r"\d+", segment):
                text = f"{segment!r} is not a category here; did you mean {suggestion}?"
                raise _build_error(text, "similar_category", value=segment, suggestion=suggestion)

    def _build_new_category(self, category_id: str) -> Category:
        """Adding a category of the model that was removed restores its names."""
        if any(redirect.source == category_id for redirect in self.catalog.taxonomy.redirects):
            model_taxonomy = deserialize_model(load_model_content(self._connection)).taxonomy
            if category_id in model_taxonomy.index:
                return model_taxonomy[category_id]
        return Category(category_id, {"en": category_id.rpartition("/")[2]})

    def _apply_edit(
        self, category: Category, overrides: CategoryOverrides, edit: CategoryEdit
    ) -> tuple[Category, CategoryOverrides]:
        old_names = category.names or {"en": category.get_name()}
        new_names = _normalize_texts(edit.names, MAX_NAME_LENGTH, "name")
        changed_names = {key: name for key, name in new_names.items() if name != old_names.get(key, "")}
        names = _drop_empty_values({**old_names, **changed_names})
        if not names:
            raise _build_error(
                "A category needs a name in at least one language.", "category_name_required", field="name_en"
            )
        for language, name in _drop_empty_values(changed_names).items():
            self._reject_duplicate_name(category.id, language, name)
        descriptions = _normalize_texts(edit.descriptions, MAX_DESCRIPTION_LENGTH, "description")
        replaced_names = (old_names[key] for key in changed_names if key in old_names)
        return replace(category, names=names), replace(
            overrides,
            names={**overrides.names, **changed_names},
            descriptions=_drop_empty_values({**overrides.descriptions, **descriptions}),
            former_names=list(dict.fromkeys([*overrides.former_names, *replaced_names])),
            position=overrides.position if edit.position is None else _validate_position(edit.position),
            keywords=overrides.keywords if edit.keywords is None else _normalize_keywords(edit.keywords),
        )

    def _reject_duplicate_name(self, category_id: str, language: str, name: str) -> None:
        for sibling_id in self.catalog.list_children(get_parent_id(category_id)):
            if sibling_id != category_id and self.catalog[sibling_id].get_name(language).casefold() == name.casefold():
                text = f"{sibling_id} is already named {name!r}; merge the two categories, or choose another name."
                raise _build_error(text, "duplicate_category_name", category=sibling_id, field=f"name_{language}")

    def _move_subtree(self, source_id: str, target_id: str) -> int:
        """Each category of the subtree is merged into the one at its new path, or created there."""
        if is_in_subtree(target_id, source_id):
            text = f"{source_id} cannot be moved or merged into itself or one of its subcategories."
            raise _build_error(text, "category_cycle", category=source_id)
        _check_adult_boundary(source_id, target_id)
        source_ids = self._list_subtree(source_id)
        remaining_ids = {key.casefold(): key for key in self.catalog.taxonomy.index.keys() - source_ids}
        targets: dict[str, str] = {}
        changes = []
        for key in source_ids:
            new_id = target_id if key == source_id else _join_path(targets[get_parent_id(key)], key.rpartition("/")[2])
            _validate_id(new_id)
            targets[key] = remaining_ids.get(new_id.casefold(), new_id)
            overrides = self.catalog.taxonomy.get_overrides(key)
            if new_id.casefold() in remaining_ids:
                merged = _merge_overrides(overrides, self.catalog.taxonomy.get_overrides(targets[key]))
                changes.append((self.catalog[targets[key]], merged))
            else:
                overrides = replace(overrides, is_custom=True)
                changes.append(
                    (replace(self.catalog[key], id=new_id, mappings=self.catalog.get_mappings(key)), overrides)
                )
        return self._redirect_categories(targets, changes)

    def _redirect_categories(
        self, targets: Mapping[str, str | None], changes: Sequence[tuple[Category, CategoryOverrides]]
    ) -> int:
        """Replace the keys of `targets` with its values everywhere, and return the number of sites that changed."""
        taxonomy = self.catalog.taxonomy
        redirects = [
            CategoryRedirect(key, target, [*taxonomy[key].names.values(), *taxonomy.get_overrides(key).former_names])
            for key, target in targets.items()
        ]
        add_redirects(self._connection, redirects)
        delete_categories(self._connection, list(targets))
        self._save_changes(changes)
        return remap_stored_categories(self._connection, CategoryMapping(targets), self._editor_name)

    def _save_changes(self, changes: Sequence[tuple[Category, CategoryOverrides]]) -> None:
        records = [CategoryRecord(item.id, item.get_name(), item.names, item.mappings) for item, _ in changes]
        save_categories(self._connection, records)
        for category, overrides in changes:
            save_overrides(self._connection, category.id, overrides)
        self.catalog = Catalog.read(self._connection)


def _build_error(text: str, code: str, **parameters: Any) -> InputError:
    return InputError(CodedMessage(text, code, **parameters))


def _join_path(*segments: str) -> str:
    return "/".join(filter(None, segments))


def _drop_empty_values(texts: Mapping[str, str]) -> dict[str, str]:
    return {language: text for language, text in texts.items() if text}


def _merge_overrides(source: CategoryOverrides, target: CategoryOverrides) -> CategoryOverrides:
    """The target gains the source's keywords, and its descriptions in the languages in which it has none."""
    keywords = list(dict.fromkeys([*target.keywords, *source.keywords]))
    return replace(target, keywords=keywords, descriptions={**source.descriptions, **target.descriptions})


def _check_adult_boundary(source_id: str, target_id: str | None) -> None:
    """A site in `adult` is withheld from visitors, so reorganizing the tree must not move any site in or out."""
    if is_adult_category(source_id) != is_adult_category(target_id):
        text = "The adult category cannot be deleted, and no category can be moved or merged into or out of it."
        raise _build_error(text, "adult_category_fixed")


def _validate_id(category_id: str) -> None:
    if category_id.count("/") >= MAX_DEPTH or len(category_id) > MAX_ID_LENGTH:
        text = f"A category path may have at most {MAX_DEPTH} levels and {MAX_ID_LENGTH} characters."
        raise _build_error(text, "category_path_too_long", max_depth=MAX_DEPTH, max_length=MAX_ID_LENGTH)


def _validate_position(position: int) -> int:
    if abs(position) > MAX_POSITION:
        text = f"The position must be a whole number from -{MAX_POSITION:,} to {MAX_POSITION:,}."
        raise _build_error(text, "invalid_position", max_value=MAX_POSITION, field="position")
    return position


def _normalize_keywords(keywords: Sequence[str]) -> list[str]:
    if len(keywords) > MAX_KEYWORD_COUNT:
        text = f"A category may have at most {MAX_KEYWORD_COUNT:,} keywords, and this one has {len(keywords):,}."
        raise _build_error(text, "too_many_keywords", max_count=MAX_KEYWORD_COUNT, field="keywords")
    return list(
        dict.fromkeys(filter(None, (_normalize_text(keyword, MAX_PHRASE_LENGTH, "keywords") for keyword in keywords)))
    )


def _normalize_texts(texts: Mapping[str, str], max_length: int, field_name: str) -> dict[str, str]:
    for language in texts:
        if not _LANGUAGE_CODE.fullmatch(normalize_language(language)):
            raise InputError(f"{language!r} is not a language code, such as en, zh or fa.")
    return {
        normalize_language(language): _normalize_text(text, max_length, f"{field_name}_{language}")
        for language, text in texts.items()
    }


def _normalize_text(text: str, max_length: int, field_name: str = "") -> str:
    """Return `text` as one line without control characters. An error names the form field `field_name`."""
    characters = (" " if unicodedata.category(character) == "Cc" else character for character in text)
    line = " ".join(unicodedata.normalize("NFC", replace_surrogates("".join(characters))).split())
    if len(line) > max_length:
        message = f"The text that starts with {line[:20]!r} has {len(line):,} characters; the limit is {max_length:,}."
        raise _build_error(
            message, "category_text_too_long", max_length=max_length, **({"field": field_name} if field_name else {})
        )
    return line
