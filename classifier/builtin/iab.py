"""The mapping from the `web` categories to the IAB Content Taxonomy."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from classifier.taxonomy.tree import Taxonomy, get_ancestor_ids

IAB_VERSION = "3.1"


@dataclass(frozen=True)
class IabCategory:
    id: str | None  # None for a name from a user's taxonomy that is not in the mapping
    name: str


def find_iab_category(category_id: str, taxonomy: Taxonomy) -> IabCategory | None:
    """Return the IAB category of `category_id`, or of its nearest mapped ancestor.

    The installed mapping takes precedence for `web` ids, because a stored model may hold the names of an earlier IAB
    version. Other categories are mapped by the `iab` field of their taxonomy file.
    """
    for ancestor_id in reversed(get_ancestor_ids(category_id)):
        if iab_category := load_iab_mapping().get(ancestor_id):
            return iab_category
        if ancestor_id in taxonomy.index and (names := taxonomy[ancestor_id].mappings.get("iab")):
            matches = (known for known in load_iab_mapping().values() if names[0] in (known.id, known.name))
            return next(matches, IabCategory(None, names[0]))
    return None


@cache
def load_iab_mapping() -> dict[str, IabCategory]:
    """Return the IAB category of each `web` category id."""
    lines = Path(__file__).with_name("iab.tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {category_id: IabCategory(iab_id, name) for category_id, iab_id, name in rows}
