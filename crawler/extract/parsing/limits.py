"""Size limits of a page. Each is far above the maximum seen on real sites."""

from crawler.extract.parsing.errors import ContentTooLargeError

MAX_BYTES = 10_000_000
MAX_TAGS = 300_000
MAX_DEPTH = 4_000
MAX_LINKS = 5_000
MAX_FRAMES = 10


def check_length(content: str | bytes) -> None:
    """Raise ContentTooLargeError if `content` is longer than MAX_BYTES."""
    if len(content) > MAX_BYTES:
        raise ContentTooLargeError(f"the page is larger than {MAX_BYTES // 1_000_000} MB")


def check_tag_count(markup: bytes) -> None:
    """Raise ContentTooLargeError if `markup` has more than MAX_TAGS tags."""
    if len(markup) > len("<a>") * MAX_TAGS and markup.count(b"<") > MAX_TAGS:
        raise ContentTooLargeError(f"the page has more than {MAX_TAGS:,} tags")
