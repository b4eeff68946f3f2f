"""Client-side redirect targets: meta refresh, plain script redirects and frames."""

import re
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser

from crawler.extract.metadata.head import read_metadata
from crawler.extract.metadata.links import LinkResolver
from crawler.extract.parsing.visibility import is_hidden

# As in the HTML standard, a quote ends the URL only if it also opens it.
REFRESH = re.compile(r"""(\d{0,9})[\d.]*+[\s;,]++(?:url\s*+=\s*+)?+(?:"([^"]+)|'([^']+)|([^"'].*))""", re.IGNORECASE)
# The maximum refresh delay, in seconds, that counts as a redirect: for any page, a thin page and a splash page.
# A longer delay is a periodic reload or a session timeout.
MAX_REFRESH_DELAY = 1
MAX_THIN_PAGE_DELAY = 20
MAX_SPLASH_PAGE_DELAY = 60
# Maximum text lengths of a thin page, a splash page and a caption beside an iframe.
THIN_PAGE_SIZE = 400
MAX_SPLASH_PAGE_LENGTH = 120
MAX_CAPTION_LENGTH = 50
MIN_FRAME_PIXELS = 100
MAX_REDIRECT_SCRIPT_LENGTH = 500
MAX_NOSCRIPT_LENGTH = 2000
LOCATION_ASSIGNMENT = re.compile(
    r"""(?<![\w.])(?:(?:window|document|top|self|parent)\.)*location"""
    r"""(?:(?:\.href)?\s*=|\.(?:replace|assign)\s*\()\s*(["'`])(?P<url>(?:(?!\1|\$\{).)+)\1(?!\s*\+)"""
)
# A script with a branch, an event handler or a named function may never reach its assignment.
CONDITIONAL_CODE = re.compile(
    r"\b(?:if|switch|case|catch|confirm)\b|&&|\|\||\?|click|submit|change|function\s+\w"
    r"|(?<!onload)(?<!onload )=\s*(?:function|\()"
)
STRING_OR_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*'|`[^`]*`)|//[^\n]*|/\*.*?(?:\*/|$)""", re.DOTALL)
JAVASCRIPT_NOTICE_URL = re.compile(r"no[-_]?(?:js|script)|javascript|enable[-_]?js", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class RedirectTargets:
    redirect: str | None
    frames: tuple[str, ...]


def find_redirect_targets(
    tree: LexborHTMLParser, refresh: str, text_length: int, resolver: LinkResolver
) -> RedirectTargets:
    """`refresh` is the value of the Refresh header or meta tag, and `text_length` measures the visible text."""
    is_thin, is_splash = text_length <= THIN_PAGE_SIZE, text_length <= MAX_SPLASH_PAGE_LENGTH
    max_delay = MAX_SPLASH_PAGE_DELAY if is_splash else MAX_THIN_PAGE_DELAY if is_thin else MAX_REFRESH_DELAY
    reference = (
        _parse_refresh(refresh, max_delay)
        or (_find_script_redirect(tree) if is_splash else None)
        or (None if text_length else _find_noscript_refresh(tree))
    )
    target = resolver.resolve(reference) if reference else None
    frames = _find_frame_urls(tree, text_length, resolver) if is_thin else ()
    return RedirectTargets(target if target and not resolver.is_page_url(target) else None, frames)


def _parse_refresh(refresh: str, max_delay: int) -> str | None:
    match = REFRESH.match(refresh)
    return (match[2] or match[3] or match[4]) if match and int(match[1] or 0) <= max_delay else None


def _find_script_redirect(tree: LexborHTMLParser) -> str | None:
    """Return the URL that a short inline script or the body's onload handler navigates to unconditionally."""
    on_load = (tree.body and tree.body.attrs.get("onload")) or ""
    for script in (*(node.text() for node in tree.tags("script")), on_load):
        if len(script) <= MAX_REDIRECT_SCRIPT_LENGTH and "location" in script:
            code = STRING_OR_COMMENT.sub(lambda match: match[1] or "", script)
            match = LOCATION_ASSIGNMENT.search(code)
            if match and not CONDITIONAL_CODE.search(code[: match.start()]):
                return match["url"].replace("\\/", "/")
    return None


def _find_noscript_refresh(tree: LexborHTMLParser) -> str | None:
    """Return the URL of the page's version for browsers without scripts, unless it only asks to enable them."""
    markup = "".join(node.text() for node in tree.tags("noscript"))[:MAX_NOSCRIPT_LENGTH]
    reference = _parse_refresh(read_metadata(LexborHTMLParser(markup)).refresh, MAX_SPLASH_PAGE_DELAY)
    return reference if reference and not JAVASCRIPT_NOTICE_URL.search(reference) else None


def _find_frame_urls(tree: LexborHTMLParser, text_length: int, resolver: LinkResolver) -> tuple[str, ...]:
    """Return the URLs of a frameset's frames, or of the iframes of a page whose only text is a caption."""
    nodes = tree.tags("frame") or (tree.tags("iframe") if text_length <= MAX_CAPTION_LENGTH else [])
    frames = (node.attributes for node in nodes)
    return tuple(resolver.build_links(frame.get("src") for frame in frames if not _is_tracker(frame)))


def _is_tracker(attributes: dict[str, str | None]) -> bool:
    sides = (attributes.get(side) or "" for side in ("width", "height"))
    is_tiny = any(side.isdecimal() and int(side[:9]) < MIN_FRAME_PIXELS for side in sides)
    return is_tiny or is_hidden(attributes)
