"""Text that a script-rendered page carries as data: in JSON-LD, or in the state that its framework embeds."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from crawler.extract.content.boilerplate_phrases import is_browser_notice, is_consent_request, is_cookie_notice
from crawler.extract.parsing.traits import split_names
from crawler.extract.sentences import is_paragraph
from crawler.extract.text import clean_text, measure_text_length
from crawler.extract.wordlists import read_entries

LINKED_DATA_KEYS = frozenset(read_entries("embedded-keys", "json-ld"))
IGNORED_KEY_WORDS = frozenset(map(str.encode, read_entries("embedded-keys", "ignored")))
# window.__INITIAL_STATE__ = …, window.__remixContext = …, or a chunk of Next.js's server component stream.
STATE_ASSIGNMENT = re.compile(
    r"(?:__\w+|\b\w*(?:[Ss]tate|STATE|[Dd]ata|DATA)_*)[\"'\]]{0,2}\s*=\s*(?=[{\[(\"']|JSON\.)"
)
STATE_VARIABLE = re.compile(r"__[A-Z_]+__|__remix|(?i:initial|preloaded|server|page|apollo)_?(?i:state|data)")
STATE_ATTRIBUTES = ("data-page", "data-preloaded")  # of Inertia and Discourse
FLIGHT_CHUNK = re.compile(r"self\.__next_f\.push\(\[1,\s*(?=\")")
FLIGHT_ROW = re.compile(r"(?:^|(?<=\n)|(?<=[.>]))[0-9a-f]{1,4}:(?:T[0-9a-f]+,)?")
STRING_LITERAL = re.compile(r'"(?:[^"\\]++|\\.)*+"')
UNDEFINED = re.compile(r"(?<=[:,\[])\s*undefined\b")
MARKUP = re.compile(r"</(?:p|div|h[1-6]|li|span|a|b|strong|em)>|<br\b|^<p\b", re.IGNORECASE)
CODE = re.compile(r"[{}]|=>|;\s*\w+[(=:]|^(?:https?:|data:|/)|\w=[\"\w]")
MAX_WORD_LENGTH = 25  # of ASCII text, on average: tokens and class lists are not prose
MAX_NESTING_DEPTH = 40
MIN_STATE_TEXT_LENGTH = 100

_DECODER = json.JSONDecoder(strict=False)


def extract_embedded_markup(tree: LexborHTMLParser, linked_data: list[dict[str, Any]], include_state: bool) -> str:
    """Return the prose of the page's JSON-LD and application state as HTML, or "" if there is none."""
    linked_texts = list(filter(_is_prose, _iterate_linked_texts(linked_data, 0)))
    states = _iterate_states(tree) if include_state else ()
    state_texts = [text for state in states for text in _iterate_texts(state, 0) if _is_prose(text)]
    if sum(measure_text_length(clean_text(text)) for text in state_texts) < MIN_STATE_TEXT_LENGTH:
        state_texts = []
    return "".join(dict.fromkeys(part for text in (*linked_texts, *state_texts) for part in _convert_to_markup(text)))


def _iterate_linked_texts(value: Any, depth: int) -> Iterator[str]:
    if depth < MAX_NESTING_DEPTH and isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if key in LINKED_DATA_KEYS:
                items = item if isinstance(item, list) else [item]
                yield from (html.unescape(text) for text in items if isinstance(text, str))
            if key not in ("publisher", "author", "image"):
                yield from _iterate_linked_texts(item, depth + 1)


def _iterate_states(tree: LexborHTMLParser) -> Iterator[Any]:
    """Yield the decoded value of each JSON script, state assignment and state attribute."""
    flight_chunks: list[str] = []
    for script in tree.tags("script"):
        code, script_type = script.text(), script.attrs.get("type") or ""
        if script_type == "application/json":
            yield _decode_value(code.strip())
        elif chunk := FLIGHT_CHUNK.search(code):
            flight_chunks.append(str(_decode_value(code[chunk.end() :])))
        elif "json" not in script_type:
            yield from _iterate_assigned_values(code)
    yield from (_decode_value(row) or row for row in FLIGHT_ROW.split("".join(flight_chunks)))
    for name in STATE_ATTRIBUTES:
        yield from (_decode_value(node.attrs.get(name) or "") for node in tree.css(f"div[{name}]"))


def _iterate_assigned_values(code: str) -> Iterator[Any]:
    assignments = (match for match in STATE_ASSIGNMENT.finditer(code[:500]) if STATE_VARIABLE.search(match[0]))
    if assignment := next(assignments, None):
        source = UNDEFINED.sub("null", code[assignment.end() :]).removeprefix("JSON.parse(")
        if source.startswith("'"):
            source = source[1:].replace("\\'", "'").replace("\\\\", "\\")
        # Nuxt 2 embeds a function call, of which only the string literals can be read.
        yield _decode_value(source) or list(map(_decode_value, STRING_LITERAL.findall(source)))


def _decode_value(source: str) -> Any:
    """Return the JSON value at the start of `source`, or None."""
    with suppress(ValueError, RecursionError):
        return _DECODER.raw_decode(source)[0]
    return None


def _iterate_texts(value: Any, depth: int) -> Iterator[str]:
    """Yield the strings in `value`, except under keys for translations, settings and the site's template."""
    if depth >= MAX_NESTING_DEPTH:
        return
    if isinstance(value, str):
        if value.startswith(('{"', '[{"')):
            yield from _iterate_texts(_decode_value(value), depth + 1)
        else:
            yield value
    elif isinstance(value, list):
        if (paragraph := _join_rich_text(value)) is not None:
            yield paragraph
        else:
            for item in value:
                yield from _iterate_texts(item, depth + 1)
    elif isinstance(value, dict):
        for key, item in value.items():
            if item and IGNORED_KEY_WORDS.isdisjoint(split_names(key)):
                yield from _iterate_texts(item, depth + 1)


def _join_rich_text(spans: list[Any]) -> str | None:
    """Return the text of a paragraph that a content management system stores as spans, or None for another list."""
    if not spans or not all(isinstance(span, dict) for span in spans):
        return None
    span_types = [span.get("nodeType") or span.get("_type") or span.get("type") for span in spans]
    if "span" not in span_types and not ("text" in span_types and not any(map(_is_whole_paragraph, spans))):
        return None
    return "".join(_iterate_span_texts(spans))


def _is_whole_paragraph(span: dict[str, Any]) -> bool:
    return not any(key in span for key in ("marks", "format", "data"))


def _iterate_span_texts(spans: Any) -> Iterable[str]:
    for span in spans if isinstance(spans, list) else ():
        if isinstance(span, dict):
            text = span.get("text") or span.get("value")
            yield from (
                [text] if isinstance(text, str) else _iterate_span_texts(span.get("content") or span.get("children"))
            )


def _is_prose(text: str) -> bool:
    if MARKUP.search(text):
        return True
    line = clean_text(text)
    if not is_paragraph(line) or len(CODE.findall(line)) > len(line) // 300:
        return False
    if line.isascii() and (len(line) > MAX_WORD_LENGTH * line.count(" ") or 2 * line.count("-") > line.count(" ")):
        return False
    return not (is_browser_notice(line) or (is_cookie_notice(line) and is_consent_request(line)))


def _convert_to_markup(text: str) -> list[str]:
    if MARKUP.search(text):
        return [f"<div>{text}</div>"]
    return [f"<p>{html.escape(line)}</p>" for line in map(clean_text, text.splitlines()) if line]
