"""Parsing and formatting of durations such as `90s` and `7d`."""

import re

from crawler.errors import InputError

HOUR = 3600.0
DAY = 24 * HOUR
MAX_DURATION = 3650 * DAY

_SECONDS_PER_UNIT = {"": 1.0, "s": 1.0, "m": 60.0, "h": HOUR, "d": DAY, "w": 7 * DAY}


def parse_duration(name: str, raw_value: str | float) -> float:
    """Return seconds for a number or for text such as `90s`, `30m`, `12h`, `7d` or `2w`. Raises InputError."""
    text = f"{raw_value:f}" if isinstance(raw_value, float) else str(raw_value)
    match = re.fullmatch(r"(\d+\.?\d*|\.\d+)\s*([smhdw]?)", text.strip().lower())
    if not match or (seconds := float(match[1]) * _SECONDS_PER_UNIT[match[2]]) > MAX_DURATION:
        raise InputError(f"{name} must be a duration of up to ten years, such as 90s, 30m or 7d, not {raw_value!r}.")
    return seconds


def format_duration(seconds: float) -> str:
    return f"{seconds / DAY:g}d" if seconds >= DAY else f"{seconds:g}s"
