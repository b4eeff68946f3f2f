"""Degrees for front pages and general stores, which have the words of many topics."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from classifier.keywords.term_table import TermTable, prune_small_values
from classifier.taxonomy.topics import Topic

SECTIONS = {
    "news/general": "autos business entertainment finance government health law military real-estate sports",
    "shopping/general-stores": "animals books computers fashion food games hobbies home",
}
SECTION_SHARE = 0.22  # so that a portal wins when no section has much over a fifth of the evidence
MIN_DEGREE = 0.04


def compute_portal_degrees(degrees: TermTable, topics: Sequence[Topic]) -> TermTable:
    """Give each portal `SECTION_SHARE` of the degrees of its sections' words."""
    indices = {topic.id: index for index, topic in enumerate(topics)}
    shares = np.zeros((len(topics), len(topics)))
    for portal, sections in SECTIONS.items():
        shares[[topic.id.partition("/")[0] in sections.split() for topic in topics], indices[portal]] = SECTION_SHARE
    return TermTable(degrees.keys, prune_small_values(degrees.values @ csr_array(shares), MIN_DEGREE))
