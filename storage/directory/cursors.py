"""The orders of a listing, and pagination cursors as URL-safe strings of the form `KEY-SITE_ID`."""

import re
from datetime import UTC, datetime, timedelta
from enum import StrEnum

SortKey = int | str | datetime

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class ListingOrder(StrEnum):
    SCORE = "score"  # highest first
    NAME = "name"
    NEWEST = "newest"  # by the time at which a site was first listed


_KEY_PATTERNS = {
    ListingOrder.SCORE: "[0-9]{1,5}",
    ListingOrder.NAME: "x(?:[0-9a-f]{2})*",  # UTF-8 in hexadecimal
    ListingOrder.NEWEST: "t[0-9]{1,17}",  # microseconds since 1970
}


class InvalidCursorError(ValueError):
    def __init__(self) -> None:
        super().__init__("The cursor is not one that this listing returned.")


def format_cursor(key: SortKey, site_id: int) -> str:
    match key:
        case str():
            return f"x{key.encode().hex()}-{site_id}"
        case datetime():
            return f"t{(key - _EPOCH) // _MICROSECOND}-{site_id}"
    return f"{key}-{site_id}"


def parse_cursor(cursor: str, order: ListingOrder) -> tuple[SortKey, int]:
    """Return the sort key and the site id. Raises InvalidCursorError."""
    if not (match := re.fullmatch(f"({_KEY_PATTERNS[order]})-([0-9]{{1,9}})", cursor)):
        raise InvalidCursorError
    key, site_id = match[1], int(match[2])
    if order == ListingOrder.NAME:
        return bytes.fromhex(key[1:]).decode(errors="replace"), site_id
    return (_EPOCH + int(key[1:]) * _MICROSECOND if order == ListingOrder.NEWEST else int(key)), site_id
