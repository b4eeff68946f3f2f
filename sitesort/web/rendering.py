"""The Jinja environment, shared by the server and the static export. All output is escaped."""

import re
import tomllib
import zlib
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from classifier.taxonomy.tree import get_ancestor_ids
from classifier.verdict import get_grade
from crawler.extract import PageKind
from crawler.urls.parsing import is_web_url
from sitesort.web.translation import LANGUAGES

STATIC_DIRECTORY = Path(__file__).with_name("static")
HUE_COUNT = 9

_INVALID_XML_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ICON_PATHS: dict[str, str] = tomllib.loads(Path(__file__).with_name("icons.toml").read_text("utf-8"))


def sanitize_url(url: str) -> str:
    """Return an HTTP or HTTPS URL unchanged, and `#` for any other scheme."""
    return url if is_web_url(url) else "#"


def format_url(url: str) -> str:
    """Return a URL without its scheme and with its path decoded. The host stays in ASCII to expose homographs."""
    host, slash, path = url.partition("://")[2].partition("/")
    return "".join(filter(str.isprintable, host + slash + unquote(path))).removesuffix("/")


def _get_initial(text: str) -> str:
    return next(filter(str.isalnum, text), "·").upper()[0]


def _get_icon_path(category_id: str) -> str:
    return _ICON_PATHS.get(category_id.partition("/")[0], _ICON_PATHS["default"])


def _compute_hue_index(category_id: str) -> int:
    """Hash the top-level id, so that a topic has the same colour on every page and in every directory."""
    return zlib.crc32(category_id.partition("/")[0].encode()) % HUE_COUNT


_environment = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_environment.filters |= {
    "safe_url": sanitize_url,
    "display_url": format_url,
    "icon_path": _get_icon_path,
    "hue_index": _compute_hue_index,
    "grade": get_grade,
    "initial": _get_initial,
}
_environment.globals |= {"get_ancestor_ids": get_ancestor_ids, "LANGUAGES": LANGUAGES, "KINDS": tuple(PageKind)}


def render_template(template: str, /, **values: Any) -> str:
    return _environment.get_template(f"{template}.html").render(values)


def render_xml(template: str, /, **values: Any) -> str:
    """Render `TEMPLATE.xml`, without the control characters that would make the document malformed."""
    return _INVALID_XML_CHARACTERS.sub("", _environment.get_template(f"{template}.xml").render(values))


def load_macros(values: dict[str, Any]) -> Any:
    """Return the macros of `macros.html` as attributes, bound to the template variables in `values`."""
    return _environment.get_template("macros.html").make_module(values)
