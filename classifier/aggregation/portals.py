"""Detection of portals: general news sites and general stores, whose pages each have a different topic.

`page_memberships` has shape (pages, categories), with the home page first.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from classifier.taxonomy.tree import Taxonomy

NEWS, SHOPPING = "news", "shopping"
MIN_CONFIDENCE = 0.6  # the membership from which a page counts for its topic

# Any company has pages about itself, its terms and its vacancies, so these topics do not indicate a portal.
_GENERIC_TOPICS = frozenset({"business", "jobs", "law"})
_PRODUCT_TOPICS = frozenset(
    {"animals", "books", "computers", "fashion", "food", "games", "hobbies", "home", "shopping"}
)


def detect_portal(taxonomy: Taxonomy, page_memberships: NDArray) -> str | None:
    """Return `news` or `shopping` if the pages have no common topic and the taxonomy has that category."""
    if NEWS not in taxonomy.index and SHOPPING not in taxonomy.index:
        return None
    topics = _get_page_topics(taxonomy, page_memberships)
    if not _has_diverse_topics(*topics):
        return None
    portal = SHOPPING if _compute_store_score(taxonomy, page_memberships, topics) > 0 else NEWS
    return portal if portal in taxonomy.index else None


def apply_portal(taxonomy: Taxonomy, portal: str, memberships: NDArray, page_memberships: NDArray) -> NDArray:
    """Halve the site's memberships, and give the portal and its first subtopic the mean confidence of the pages."""
    confidences = page_memberships.max(axis=1)
    subtopics = [category.id for category in taxonomy.categories if category.parent == portal][:1]
    indices = [taxonomy.index[category_id] for category_id in (portal, *subtopics)]
    memberships = memberships / 2
    memberships[indices] = confidences[confidences >= MIN_CONFIDENCE].mean()
    return memberships


def _get_page_topics(taxonomy: Taxonomy, page_memberships: NDArray) -> list[str | None]:
    """Return each page's best top-level category, or None below `MIN_CONFIDENCE`."""
    topics = (taxonomy.categories[index].id.partition("/")[0] for index in page_memberships.argmax(axis=1))
    confidences = page_memberships.max(axis=1)
    return [topic if score >= MIN_CONFIDENCE else None for topic, score in zip(topics, confidences, strict=True)]


def _has_diverse_topics(home_topic: str | None, *inner_topics: str | None) -> bool:
    """True for several topics, if none has over half of the inner pages and the home page's has at most 35%."""
    counts = Counter(topic for topic in inner_topics if topic and topic not in (NEWS, SHOPPING))
    if max(counts.values(), default=0) > counts.total() / 2:
        return False
    if home_topic and counts[home_topic] > 0.35 * counts.total():
        return False
    specific_counts = [count for topic, count in counts.items() if topic not in _GENERIC_TOPICS]
    return len(specific_counts) >= 4 or (len(specific_counts) == 3 and sum(specific_counts) >= 5)


def _compute_store_score(taxonomy: Taxonomy, page_memberships: NDArray, topics: Sequence[str | None]) -> float:
    """Positive for a store: its pages have product topics, and score higher for `shopping` than for `news`."""
    shopping, news = (
        page_memberships[:, taxonomy.index[portal]] if portal in taxonomy.index else 0 for portal in (SHOPPING, NEWS)
    )
    wording_score = np.mean((shopping - news) / (shopping + news + 1e-9))
    return float(wording_score + np.mean([0.5 if topic in _PRODUCT_TOPICS else -0.5 for topic in topics if topic]))
