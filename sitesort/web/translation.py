"""Interface messages and number formats in each language.

Messages are in `locales/AREA/LANGUAGE.toml`. All areas share one namespace.
"""

import re
import tomllib
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

import jdatetime

from crawler.messages import CodedMessage
from sitesort.web.errors import HttpError

LANGUAGES = {"en": "English", "zh": "中文", "fa": "فارسی"}
LOCALE_DIRECTORY = Path(__file__).with_name("locales")

_LANGUAGE_RANGE = re.compile(r"([a-z]+)[a-z0-9-]*\s*(?:;\s*q=([01](?:\.\d*)?))?")


class Translator:
    def __init__(self, language: str) -> None:
        self.language = language
        self.messages: dict[str, Any] = {}
        for path in sorted(LOCALE_DIRECTORY.glob(f"*/{language}.toml")):
            self.messages |= tomllib.loads(path.read_text("utf-8"))
        self.direction: str = self.messages["direction"]
        self._numerals = str.maketrans("0123456789,.%-", self.messages["numerals"])

    def __call__(self, key: str, /, **values: Any) -> str:
        """Return a message with its placeholders filled. `KEY_one`, if defined, is used when `count` is 1."""
        singular = self.messages.get(f"{key}_one") if values.get("count") == 1 else None
        numbers = {name: self.format_number(value) for name, value in values.items() if isinstance(value, int)}
        return (singular or self.messages[key]).format(**values | numbers)

    def translate_value(self, group: str, value: str) -> str:
        """Return the label of an enumeration value, such as a status, or the value itself if it has no label."""
        return self.messages[group].get(value, value)

    def format_number(self, value: int) -> str:
        return f"{value:,}".translate(self._numerals)

    def format_percent(self, fraction: float) -> str:
        return f"{fraction:z.0%}".translate(self._numerals)

    def format_date(self, time: datetime) -> str:
        """Format the UTC date in the language's calendar."""
        date = time.date()
        if self.messages["calendar"] == "solar-hijri":
            date = jdatetime.date.fromgregorian(date=date)
        return f"{date.year}-{date.month:02}-{date.day:02}".translate(self._numerals)

    def format_datetime(self, time: datetime) -> str:
        return f"{self.format_date(time)} {time:%H:%M}".translate(self._numerals)

    def format_reason(self, status: str, error_kind: str | None = None) -> str:
        """Describe why a page has no content, from its status and the kind of its fetch error."""
        if error_kind and error_kind.startswith("http-"):
            return self("http_error", code=error_kind.removeprefix("http-").translate(self._numerals))
        return self.messages["error_kinds"].get(error_kind) or self.messages["reasons"].get(status, "")

    def format_error(self, error: Exception | str) -> str:
        """Translate an error or a warning by its code. One without a known code keeps its English text."""
        if isinstance(error, HttpError):
            return self(error.message_key, **error.values)
        message = error.args[0] if isinstance(error, Exception) and error.args else error
        if not (isinstance(message, CodedMessage) and f"error_{message.code}" in self.messages):
            return str(error)
        parameters = {name: self._isolate_text(value) for name, value in message.parameters.items()}
        text = self(f"error_{message.code}", **parameters)
        if message.code == "unknown_category" and message.parameters["suggestion"]:
            text = f"{text} {self('suggestion_hint', **parameters)}"
        return f"{parameters['origin']}: {text}" if message.parameters.get("origin") else text

    def _isolate_text(self, value: Any) -> Any:
        """Keep a left-to-right value from reordering the right-to-left sentence around it."""
        return f"\u2068{value}\u2069" if self.direction == "rtl" and isinstance(value, str) else value


@cache
def get_translator(language: str) -> Translator:
    return Translator(language)


def negotiate_language(accept_language: str) -> str:
    """Return the interface language that an Accept-Language header ranks highest, or English."""
    ranges = sorted(_LANGUAGE_RANGE.findall(accept_language[:200].lower()), key=lambda match: -float(match[1] or 1))
    return next((language for language, _ in ranges if language in LANGUAGES), "en")
