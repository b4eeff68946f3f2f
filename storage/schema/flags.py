"""Flags, which put a site into the review queue."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self


class FlagCode(StrEnum):
    LOOKS_ADULT = "looks-adult"
    PARKED = "parked"
    TOPIC_CHANGED = "topic-changed"
    DOMAIN_CHANGED = "domain-changed"
    MERGED_EDITED = "merged-edited"
    MERGED_HIDDEN = "merged-hidden"
    REPORTED = "reported"
    NO_NAME = "no-name"
    NO_DESCRIPTION = "no-description"
    WEAK_DESCRIPTION = "weak-description"


DESCRIPTION_FLAG_CODES = frozenset({FlagCode.NO_DESCRIPTION, FlagCode.WEAK_DESCRIPTION})
POOR_LISTING_FLAG_CODES = DESCRIPTION_FLAG_CODES | {FlagCode.NO_NAME}

_TEMPLATES = {
    FlagCode.LOOKS_ADULT: "it looks adult, so visitors do not see it until its categories are accepted",
    FlagCode.PARKED: "the domain is parked",
    FlagCode.TOPIC_CHANGED: "its topic changed from {old_category} to {new_category}",
    FlagCode.DOMAIN_CHANGED: "it moved from {url} to another domain",
    FlagCode.MERGED_EDITED: "{url}, which an editor had corrected, moved here",
    FlagCode.MERGED_HIDDEN: "{url}, which an editor had hidden, moved here",
    FlagCode.REPORTED: "a visitor reported it: {reason}",
    FlagCode.NO_NAME: "no site name was found",
    FlagCode.NO_DESCRIPTION: "no description was found",
    FlagCode.WEAK_DESCRIPTION: "its description may not say what the site is",
}


@dataclass(frozen=True, slots=True)
class Flag:
    code: str  # a `FlagCode`
    parameters: Mapping[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return _TEMPLATES[FlagCode(self.code)].format_map(self.parameters)

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, "parameters": dict(self.parameters)}

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> Self:
        return cls(value["code"], value["parameters"])


def add_flags(flags: Iterable[Flag], *new_flags: Flag) -> tuple[Flag, ...]:
    """Return `flags` with `new_flags`, each of which replaces a flag with the same code."""
    return tuple({flag.code: flag for flag in (*flags, *new_flags)}.values())


def remove_flags(flags: Iterable[Flag], codes: Collection[str]) -> tuple[Flag, ...]:
    return tuple(flag for flag in flags if flag.code not in codes)
