"""Identify a column by its header, in many languages. The fields and their names are in headers.toml."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from classifier.text.normalization import normalize

MAX_NAME_LENGTH = 100


def identify_column(field: str, header: Iterable[str]) -> int | None:
    """Return the index of the column whose name ranks best for `field`, or None if no name matches."""
    matches = [(ranks[field], index) for index, ranks in enumerate(map(_get_ranks, header)) if field in ranks]
    return min(matches)[1] if matches else None


def count_known_names(header: Iterable[str]) -> int:
    return sum(bool(_get_ranks(name)) for name in header)


def normalize_name(name: str) -> str:
    """Remove differences of case, script variant, spacing and punctuation."""
    return "".join(filter(str.isalnum, normalize(name[:MAX_NAME_LENGTH])))


def _get_ranks(name: str) -> dict[str, int]:
    """Return the name's rank for each field that it can denote."""
    key = normalize_name(name)
    return _load_ranks(key.isascii()).get(key, {})


@cache
def _load_ranks(latin_only: bool) -> dict[str, dict[str, int]]:
    """`latin_only` skips the other names, because normalizing Han characters loads OpenCC."""
    ranks: dict[str, dict[str, int]] = {}
    for field, names in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items():
        for rank, name in enumerate(names):
            if name[0].isascii() or not latin_only:
                ranks.setdefault(normalize_name(name), {}).setdefault(field, rank)
    return ranks
