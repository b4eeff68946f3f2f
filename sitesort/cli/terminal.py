"""Sanitize crawled text for printing."""

import re

# Escape codes, line breaks and bidirectional overrides.
CONTROL_CHARACTERS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")


def sanitize_terminal_text(text: str) -> str:
    """Return `text` as one line without terminal control characters."""
    return CONTROL_CHARACTERS.sub(" ", text)
