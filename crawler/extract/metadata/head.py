"""Page metadata: the <title> element, meta tags and JSON-LD."""

import html.entities
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import orjson
from selectolax.lexbor import LexborHTMLParser

from crawler.extract.metadata.robots import ROBOT_NAME, RobotsDirectives, parse_directives
from crawler.extract.text import clean_text

MAX_TEXT_LENGTH = 10_000
DESCRIPTION_NAMES = ("description", "og:description", "twitter:description", "dc.description")
KEYWORD_NAMES = ("keywords", "news_keywords", "article:section", "article:tag", "og:description")
SITE_TYPES = frozenset({"WebSite", "Organization", "NewsMediaOrganization", "Corporation", "LocalBusiness"})
# The semicolon is required, so that "R&D" and "?a=1&region=eu" are left unchanged.
CHARACTER_REFERENCE = re.compile(r"&(?:amp;){0,4}(#?\w{1,32};)")
TAG = re.compile(r"</?[a-z][a-z0-9]{0,9}(?:\s[^<>]{0,500})?/?>", re.IGNORECASE)
# An opening tag alone may be the subject of the text: "How to use <dialog>".
MARKUP_EVIDENCE = re.compile(r"</[a-z]|<br\b|<\w+ [\w-]+=|^<p>", re.IGNORECASE)
# A tag cut off by truncation, a shortcode, Markdown emphasis, or a Markdown link, whose text is kept.
MARKUP_REMNANT = re.compile(
    r"<[a-z]+ [\w-]+=[^<>]*$|\[/[a-z_]+\]|\[[a-z_]+ \w+=[^][]*\]|\[[a-z]+_[a-z_]+\]"
    r"|\*\*|!?\[([^][]*)\]\((?:http|/)[^()]*\)"
)
INLINE_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|sup|sub|font)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Metadata:
    title: str
    shared_title: str  # from Open Graph, a Twitter card or JSON-LD
    descriptions: tuple[str, ...]  # in order of preference
    site_names: tuple[str, ...]  # in order of preference
    language: str
    keywords: tuple[str, ...]
    robots: RobotsDirectives
    refresh: str
    og_type: str
    linked_data: list[dict[str, Any]]  # the top-level JSON-LD entities

    @property
    def description(self) -> str:
        return self.descriptions[0] if self.descriptions else ""


def read_metadata(tree: LexborHTMLParser) -> Metadata:
    tags, entities = _read_meta_tags(tree), list(_read_json_ld(tree))

    def get_contents(*names: str) -> list[str]:
        return [content for name in names if name in tags for content in tags[name]]

    def get_first(*names: str) -> str:
        return next(map(_decode_text, get_contents(*names)), "")

    site_entities = [entity for entity in entities if not SITE_TYPES.isdisjoint(get_entity_types(entity))]
    site_entities.sort(key=lambda entity: "WebSite" not in get_entity_types(entity))
    site_entities += [entity["publisher"] for entity in entities if isinstance(entity.get("publisher"), dict)]
    site_names = [*get_contents("og:site_name"), *_get_texts(site_entities, "name"), *get_contents("application-name")]
    return Metadata(
        title=_read_title(tree),
        shared_title=get_first("og:title", "twitter:title") or _decode_text(next(_get_texts(entities, "headline"), "")),
        descriptions=_decode_texts([*get_contents(*DESCRIPTION_NAMES), next(_get_texts(entities, "description"), "")]),
        site_names=_decode_texts(site_names),
        language=(tree.root and tree.root.attrs.get("lang")) or get_first("content-language", "og:locale"),
        keywords=_decode_texts(get_contents(*KEYWORD_NAMES)),
        robots=parse_directives(get_contents("robots", ROBOT_NAME)),
        refresh=next(iter(get_contents("refresh")), "").strip(),
        og_type=get_first("og:type").lower(),
        linked_data=entities,
    )


def get_entity_types(entity: dict[str, Any]) -> list[str]:
    """Return a JSON-LD entity's `@type`, which is a string or a list."""
    types = entity.get("@type")
    return [name for name in (types if isinstance(types, list) else [types]) if isinstance(name, str)]


def _read_title(tree: LexborHTMLParser) -> str:
    """Browsers also accept a <title> in the body, except one inside an SVG."""
    title = (tree.head and tree.head.css_first("title")) or tree.css_first("title:not(svg *)")
    return _decode_text(title.text()) if title else ""


def _read_meta_tags(tree: LexborHTMLParser) -> dict[str, list[str]]:
    tags: dict[str, list[str]] = {}
    for node in tree.tags("meta"):
        attributes = node.attributes
        name = (attributes.get("property") or attributes.get("name") or attributes.get("http-equiv") or "").lower()
        if (content := attributes.get("content")) and not content.isspace():
            tags.setdefault(name, []).append(content)
    return tags


def _read_json_ld(tree: LexborHTMLParser) -> Iterator[dict[str, Any]]:
    for script in tree.tags("script"):
        if script.attrs.get("type") != "application/ld+json":
            continue
        try:
            data = orjson.loads(script.text())
        except orjson.JSONDecodeError:
            continue
        entities = data.get("@graph", data) if isinstance(data, dict) else data
        yield from (each for each in (entities if isinstance(entities, list) else [entities]) if isinstance(each, dict))


def _get_texts(entities: list[dict[str, Any]], key: str) -> Iterator[str]:
    return (entity[key] for entity in entities if isinstance(entity.get(key), str))


def _decode_texts(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(_decode_text, dict.fromkeys(texts))))


def _decode_text(text: str) -> str:
    """Decode the character references and remove the tags that publishing systems leave in metadata."""
    text = text[:MAX_TEXT_LENGTH]
    if "&" in text:
        text = CHARACTER_REFERENCE.sub(_decode_reference, text)
    if "<" in text and MARKUP_EVIDENCE.search(text):
        text = TAG.sub(lambda tag: "" if INLINE_TAG.match(tag[0]) else " ", text)
    if "<" in text or "[" in text or "**" in text:
        text = MARKUP_REMNANT.sub(r"\1", text)
    return clean_text(text)


def _decode_reference(reference: re.Match[str]) -> str:
    name = reference[1]
    return html.unescape(f"&{name}") if name.startswith("#") else html.entities.html5.get(name, f"&{name}")
