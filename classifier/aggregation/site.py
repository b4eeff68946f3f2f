"""Site-level classification: removal of template lines, and aggregation of page memberships."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, chain, filterfalse

import numpy as np
from numpy.typing import NDArray

from classifier.aggregation.portals import apply_portal, detect_portal
from classifier.features.positions import Position, Positions
from classifier.model import Model

MIN_TEMPLATE_PAGE_SHARE = 0.25
MIN_TEMPLATE_PAGE_COUNT = 3  # a headline occurs on two pages, its own and an index, without being template
MIN_MEAN_CONTENT_BYTES = 60  # per page; below this, the template is the site's only content
HOME_PAGE_SHARE = 1 / 3
MAJORITY_SHARE = 0.6

# Sites often repeat the home page's title and description on every page. On the home page they are the best evidence.
_PRESERVED_HOME_POSITIONS = (Position.TITLE, Position.TAGS)


def remove_repeated_lines(pages: Sequence[Positions]) -> list[Positions]:
    """Remove the lines that occur on many of a site's pages, such as menus and footers. The home page is first."""
    if len(pages) < 2:
        return list(pages)
    template_lines = _find_template_lines(pages)
    stripped_pages = [_remove_lines(page, template_lines) for page in pages]
    content_bytes = accumulate(len(line.encode()) for page in stripped_pages for line in _get_lines(page))
    if all(byte_count < MIN_MEAN_CONTENT_BYTES * len(pages) for byte_count in content_bytes):
        return [pages[0], *stripped_pages[1:]]
    return [_remove_lines(pages[0], template_lines, _PRESERVED_HOME_POSITIONS), *stripped_pages[1:]]


def aggregate_memberships(model: Model, page_memberships: NDArray) -> NDArray:
    """Reduce shape (pages, categories), with the home page first, to the site's memberships of shape (categories,)."""
    memberships = _average_memberships(page_memberships)
    portal = detect_portal(model.taxonomy, page_memberships)
    if portal:
        memberships = apply_portal(model.taxonomy, portal, memberships, page_memberships)
    return model.calibration.reconcile_memberships(memberships[None], model.ancestor_matrix)[0]


def _get_lines(page: Positions) -> set[str]:
    return set("\n".join(page.texts).split("\n"))


def _find_template_lines(pages: Sequence[Positions]) -> set[str]:
    page_counts = Counter(chain.from_iterable(map(_get_lines, pages)))
    min_count = min(len(pages), max(MIN_TEMPLATE_PAGE_COUNT, MIN_TEMPLATE_PAGE_SHARE * len(pages)))
    return {line for line, count in page_counts.items() if count >= min_count}


def _remove_lines(page: Positions, lines: set[str], preserved_positions: Sequence[Position] = ()) -> Positions:
    texts = [
        text if position in preserved_positions else "\n".join(filterfalse(lines.__contains__, text.split("\n")))
        for position, text in enumerate(page.texts)
    ]
    return Positions(tuple(texts), page.url)


def _average_memberships(page_memberships: NDArray) -> NDArray:
    """Return the weighted mean, scaled so that a topic with `MAJORITY_SHARE` of the weight gets its pages' score."""
    weights = compute_page_weights(page_memberships)
    mean = np.average(page_memberships, axis=0, weights=weights)
    confidence = np.average(page_memberships.max(axis=1), weights=weights)
    return mean * confidence / max(mean.max(), MAJORITY_SHARE * confidence, 1e-9)


def compute_page_weights(page_memberships: NDArray) -> NDArray:
    """Weight pages by squared confidence, so that contact and login pages do not dilute the result."""
    weights = page_memberships.max(axis=1) ** 2 + 1e-9
    weights[0] *= max(2, (len(page_memberships) - 1) * HOME_PAGE_SHARE / (1 - HOME_PAGE_SHARE))
    return weights
