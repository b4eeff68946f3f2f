"""Version tokens, with which an edit is refused if the site has changed since the editor saw it.

A token is a short hash of each field in turn, so a stale token tells which fields differ without any stored history.
"""

import hashlib
import json
from collections.abc import Mapping
from textwrap import wrap
from typing import Any, NamedTuple

_DIGEST_SIZE = 4  # bytes


class VersionedField(NamedTuple):
    value: Any  # as reported in a difference
    details: Any = None  # further state that changes the version


def compute_version(fields: Mapping[str, VersionedField]) -> str:
    return "".join(map(_hash_field, fields.values()))


def find_differences(fields: Mapping[str, VersionedField], version: str) -> dict[str, Any]:
    """Return the current values of the fields that differ from `version`. All differ from a malformed token."""
    is_well_formed = len(version) == 2 * _DIGEST_SIZE * len(fields)
    digests = dict(zip(fields, wrap(version, 2 * _DIGEST_SIZE), strict=False)) if is_well_formed else {}
    return {name: field.value for name, field in fields.items() if _hash_field(field) != digests.get(name)}


def _hash_field(field: VersionedField) -> str:
    return hashlib.blake2b(json.dumps(field).encode(), digest_size=_DIGEST_SIZE).hexdigest()
