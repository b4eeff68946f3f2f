"""Column types that behave the same on SQLite and PostgreSQL."""

import hashlib
import threading
from datetime import UTC, datetime
from typing import Any

import zstandard
from sqlalchemy import JSON, DateTime, Dialect, LargeBinary, Text, TypeDecorator

from storage.schema.flags import Flag
from storage.schema.records import CrawledListing, StoredVerdict


def hash_key(text: str) -> int:
    """Return a signed 64-bit hash of `text`, for keys that may exceed the size limit of an index entry."""
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest(), signed=True)


def sanitize_text(text: str) -> str:
    """Remove NUL, which PostgreSQL rejects, and replace lone surrogates, which both drivers reject."""
    return (text if text.isascii() else text.encode(errors="replace").decode()).replace("\0", "")


class SanitizedText(TypeDecorator[str]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and sanitize_text(value)


class UtcDateTime(TypeDecorator[datetime]):
    """An aware datetime in UTC. SQLite stores no time zone, so it is restored on reading."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class _ThreadState(threading.local):
    """Creating a compressor takes as long as compressing a small page, and one is not thread-safe."""

    def __init__(self) -> None:
        self.compressor = zstandard.ZstdCompressor(level=1)


_thread_state = _ThreadState()


class CompressedBytes(TypeDecorator[bytes]):
    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        return value and _thread_state.compressor.compress(value)

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> bytes | None:
        return value and zstandard.decompress(value)


class CompressedText(TypeDecorator[str]):
    impl = CompressedBytes
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> Any:
        return sanitize_text(value or "").encode()

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> str:
        return (value or b"").decode()


class CrawledListingJson(TypeDecorator[CrawledListing]):
    """A `CrawledListing` as a JSON object. The keys are part of the stored format."""

    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: CrawledListing | None, dialect: Dialect) -> dict[str, Any]:
        listing = value or CrawledListing()
        return {
            "title": listing.title,
            "description": listing.description,
            "category": listing.verdict.category,
            "best_guess": listing.verdict.best_guess,
            "score": listing.verdict.score,
            "categories": listing.verdict.categories,
            "kind": listing.kind,
            "problems": listing.problems,
            "expires_at": listing.expires_at and listing.expires_at.isoformat(),
        }

    def process_result_value(self, value: Any, dialect: Dialect) -> CrawledListing:
        categories = tuple(map(tuple, value["categories"]))
        verdict = StoredVerdict(value["category"], value["best_guess"], value["score"], categories)
        # Revision 0001 has none of the remaining keys.
        expires_at = datetime.fromisoformat(value["expires_at"]) if value.get("expires_at") else None
        problems = tuple(value.get("problems", ()))
        return CrawledListing(value["title"], value["description"], verdict, value.get("kind"), problems, expires_at)


class FlagsJson(TypeDecorator[tuple[Flag, ...]]):
    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: tuple[Flag, ...] | None, dialect: Dialect) -> list[dict[str, Any]]:
        return [flag.to_json() for flag in value or ()]

    def process_result_value(self, value: Any, dialect: Dialect) -> tuple[Flag, ...]:
        return tuple(map(Flag.from_json, value or ()))
