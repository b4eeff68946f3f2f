"""Page status codes."""

from enum import StrEnum


class Status(StrEnum):
    """The result of reading a page. Only an `OK` page has content and gets a category."""

    OK = "ok"
    REDIRECT = "redirect"
    DUPLICATE = "duplicate"
    DENIED = "denied"
    BLOCKED = "blocked"
    PARKED = "parked"
    NOT_FOUND = "not-found"
    NEEDS_JAVASCRIPT = "needs-javascript"
    EMPTY = "empty"
    NOT_HTML = "not-html"
    TOO_LARGE = "too-large"
    ERROR = "error"
