"""Operations on category ids, which are slash-separated paths such as `sports/football`."""

from sqlalchemy import ColumnElement, func

ROOT_CATEGORY = ""  # the id that stands for the whole directory


def get_ancestor_ids(category_id: str) -> list[str]:
    """Return the ids from the top level down to `category_id` itself: `a/b` gives `a` and `a/b`."""
    parts = category_id.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts) + 1)]


def get_parent_id(category_id: str) -> str:
    """Return the parent's id, which is `ROOT_CATEGORY` for a top-level category."""
    return category_id.rpartition("/")[0]


def is_in_subtree(category_id: str, ancestor_id: str) -> bool:
    """Return whether `category_id` is `ancestor_id` or one of its descendants."""
    return ancestor_id == ROOT_CATEGORY or f"{category_id}/".startswith(f"{ancestor_id}/")


def match_subtree(column: ColumnElement[str], ancestor_id: str) -> ColumnElement[bool]:
    """Return the SQL condition that `column` is `ancestor_id` or one of its descendants."""
    return (column == ancestor_id) | (func.substr(column, 1, len(ancestor_id) + 1) == f"{ancestor_id}/")
