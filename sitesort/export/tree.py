"""The selected part of the category tree, for the exports that are arranged by category."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import count

from sitesort.directory.catalog import Catalog
from storage.database import Connection
from storage.directory.browse import (
    count_by_category,
    load_listed_ids,
    stream_direct_members,
    stream_listed_urls,
)
from storage.directory.cursors import ListingOrder
from storage.directory.selection import Selection
from storage.schema.category_paths import ROOT_CATEGORY, get_ancestor_ids, is_in_subtree
from storage.schema.records import Site

MAX_FILE_NAME_LENGTH = 60  # characters, of up to four bytes each
RESERVED_FILE_NAMES = {"index", "con", "prn", "aux", "nul"}  # the static site's home page, and Windows device names


class CategoryTree:
    """The categories that have selected sites. `counts` maps each, and `ROOT_CATEGORY`, to its number of sites."""

    def __init__(self, connection: Connection, selection: Selection) -> None:
        self.connection, self.selection = connection, selection
        self.catalog = Catalog.read(connection, selection.adult)
        self.counts = self._count_sites()

    def list_categories(self) -> list[str]:
        return sorted(filter(None, self.counts))

    def narrow_selection(self, category_id: str) -> Selection:
        """Return the selection of a category's subtree. An ancestor of the selected category has only its sites."""
        return replace(self.selection, category=category_id) if self.is_selected(category_id) else self.selection

    def load_site_ids(self, category_id: str, order: ListingOrder = ListingOrder.SCORE) -> list[int]:
        return load_listed_ids(self.connection, self.narrow_selection(category_id), order)

    def stream_urls(self, category_id: str) -> Iterator[str]:
        return stream_listed_urls(self.connection, self.narrow_selection(category_id))

    def stream_direct_members(self, category_id: str) -> Iterator[Site]:
        return stream_direct_members(self.connection, self.narrow_selection(category_id))

    def is_selected(self, category_id: str) -> bool:
        """Return whether `category_id` is the selected category or one of its descendants."""
        return is_in_subtree(category_id, self.selection.category)

    @cached_property
    def file_names(self) -> dict[str, str]:
        """A unique, safe file name stem for each category id: `sports.football` for `sports/football`."""
        names, used_names = {}, set(RESERVED_FILE_NAMES)
        for category_id in self.list_categories():
            stem = ".".join(re.sub(r"\W", "-", part) for part in category_id.split("/"))[:MAX_FILE_NAME_LENGTH]
            candidates = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            names[category_id] = next(name for name in candidates if name.casefold() not in used_names)
            used_names.add(names[category_id].casefold())
        return names

    def _count_sites(self) -> dict[str, int]:
        counts = count_by_category(self.connection, self.selection)
        subtree_counts = {key: site_count for key, site_count in counts.items() if self.is_selected(key)}
        ancestor_ids = [ROOT_CATEGORY, *get_ancestor_ids(self.selection.category)] if subtree_counts else []
        return dict.fromkeys(ancestor_ids, counts.get(self.selection.category, 0)) | subtree_counts
