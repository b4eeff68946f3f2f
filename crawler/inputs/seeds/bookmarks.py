"""Read seeds from a browser's bookmarks file, or from a saved page of links."""

import re
import warnings
from collections.abc import Iterator
from html.entities import html5

from bs4 import BeautifulSoup, Tag

from crawler.inputs.seeds.seed import Seed
from crawler.inputs.url_detection import has_scheme

BOOKMARKS_SIGN = re.compile(r"<!doctype netscape-bookmark-file|<a\s[^<>]*\sadd_date\s*=", re.IGNORECASE)
# Group 1 is a structural tag. Any other `<` is text, because exporters do not escape titles and descriptions.
BOOKMARK_MARKUP = re.compile(
    r"(?:<dt>|<li>|^)[ \t]*(?:\n[ \t]*)?(?P<item><(?:h3|a(?=\s))\b)|(?P<list>(?:^|(?<=>))[ \t]*</?dl>)(?:\s*?<p>)?"
    r"|(?P<end></(?:h3|a)>)|</?(?:dt|dd|p)>(?=\s*(?:<|$))|<",
    re.IGNORECASE | re.MULTILINE,
)
UNCLOSED_TAG = re.compile("<(dt|dd|p|li)>", re.IGNORECASE)  # html.parser would nest all later links inside each
# html.parser takes quadratic time on start tags that never end.
UNTERMINATED_TAG = re.compile(r"""<(?=[a-zA-Z])(?!(?:=\s*"[^"]*+"|=\s*'[^']*+'|[^<>=]++|=){1,500}+>)""")
AMPERSAND = re.compile(r"&(?!#)(\w+;)?")
ROOT_FOLDER_ATTRIBUTES = ("personal_toolbar_folder", "unfiled_bookmarks_folder")
# Root folders that have none of those attributes.
ROOT_FOLDER_NAMES = {
    "bookmarks", "bookmarks bar", "bookmarks menu", "bookmarks toolbar", "other bookmarks", "mobile bookmarks",
    "favorites", "favourites", "favorites bar", "other favorites", "reading list", "mozilla firefox",
    "书签栏", "其他书签", "书签菜单", "收藏夹栏", "書籤列", "其他書籤", "نوار نشانک‌ها", "نشانک‌های دیگر",
}  # fmt: skip
# A folder is one level of a category path, so path separators in its name are replaced by look-alikes.
PATH_SEPARATOR_SUBSTITUTES = str.maketrans("/>›", "∕˃˃")


def parse_link_seeds(html: str, name: str) -> Iterator[Seed]:
    """Yield each distinct absolute link. In a bookmarks file, the folder path is its category."""
    is_bookmarks = BOOKMARKS_SIGN.search(html) is not None
    html = AMPERSAND.sub(_escape_bare_ampersand, re.sub(r"\r\n?", "\n", html))
    html = BOOKMARK_MARKUP.sub(_escape_bookmark_text, html) if is_bookmarks else UNCLOSED_TAG.sub("", html)
    with warnings.catch_warnings(action="ignore"):  # about markup that looks like XML
        soup = BeautifulSoup(UNTERMINATED_TAG.sub("&lt;", html), "html.parser")
    folder_paths = _find_folder_paths(soup) if is_bookmarks else {}
    seen = set()
    for link in soup.find_all("a", href=True):
        url, category = str(link["href"]).strip(), "/".join(_get_folder_path(link, folder_paths))
        url = f"https:{url}" if url.startswith("//") else url
        if has_scheme(url) and (url, category) not in seen:  # relative links and bookmarklets are not seeds
            seen.add((url, category))
            yield Seed(url, category, origin=f"{name}:{link.sourceline}")


def _escape_bare_ampersand(match: re.Match[str]) -> str:
    """html.parser decodes `&reg` in `?a=1&region=2`; a browser does not."""
    return match[0] if match[1] in html5 else f"&amp;{match[1] or ''}"


def _escape_bookmark_text(match: re.Match[str]) -> str:
    line_breaks = "\n" * match[0].count("\n")  # keeps the line numbers
    return "&lt;" if match[0] == "<" else line_breaks + (match["item"] or match["list"] or match["end"] or "")


def _find_folder_paths(soup: BeautifulSoup) -> dict[int, tuple[str, ...]]:
    """Return the folder names of each <dl>, by the `id` of its tag. A folder is an <h3> followed by a <dl>."""
    paths: dict[int, tuple[str, ...]] = {}
    heading = None
    for tag in soup.find_all(["h3", "dl"]):
        if tag.name == "dl":
            path = paths[id(tag)] = _get_folder_path(tag, paths)
            if heading and (path or not _is_root(heading)):
                paths[id(tag)] += (heading.get_text(strip=True).translate(PATH_SEPARATOR_SUBSTITUTES),)
        heading = tag if tag.name == "h3" else None
    return paths


def _get_folder_path(tag: Tag, paths: dict[int, tuple[str, ...]]) -> tuple[str, ...]:
    return next((paths[id(parent)] for parent in tag.parents if id(parent) in paths), ()) if paths else ()


def _is_root(heading: Tag) -> bool:
    return (
        any(map(heading.has_attr, ROOT_FOLDER_ATTRIBUTES)) or heading.get_text(strip=True).lower() in ROOT_FOLDER_NAMES
    )
