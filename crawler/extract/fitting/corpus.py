"""The labelled pages that the models are fitted to."""

import gzip
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import orjson
from numpy.typing import NDArray
from sklearn.model_selection import GroupKFold

from crawler.extract.content.fallback import read_content
from crawler.extract.content.structure import PageStructure
from crawler.extract.kind.codes import PageKind
from crawler.extract.metadata.head import Metadata, read_metadata
from crawler.extract.parsing.tree import parse_html

FOLD_COUNT = 5


@dataclass(frozen=True, slots=True)
class LabelledPage:
    url: str
    site: str
    kind: PageKind
    main_text: str
    metadata: Metadata
    structure: PageStructure


def read_labelled_pages(path: Path) -> Iterator[LabelledPage]:
    """Read gzipped JSON Lines with the fields `url`, `site`, `html`, `labels` (the kind) and `body` (the main text)."""
    with gzip.open(path) as lines:
        for row in map(orjson.loads, lines):
            tree = parse_html(row["html"].encode(), row["url"], "text/html; charset=utf-8").tree
            metadata = read_metadata(tree)
            structure = read_content(tree, [metadata.title, metadata.shared_title]).structure
            # Node references would keep every tree in memory.
            structure.layout.menus.clear()
            structure.layout.templates.clear()
            structure.layout.emphasis = dict.fromkeys(structure.layout.emphasis)  # type: ignore[assignment]
            yield LabelledPage(row["url"], row["site"], PageKind(row["labels"][0]), row["body"], metadata, structure)


def split_by_site(pages: Sequence[LabelledPage]) -> list[tuple[NDArray, NDArray]]:
    """Return the training and validation indices of each cross-validation fold."""
    folds = GroupKFold(FOLD_COUNT, shuffle=True, random_state=0)
    return list(folds.split(np.zeros(len(pages)), groups=[page.site for page in pages]))


def select_tokens(pages: Sequence[LabelledPage], token_sets: Sequence[set[bytes]], min_site_count: int) -> list[bytes]:
    """Return the tokens that occur on at least `min_site_count` sites, so that no weight is specific to one."""
    sites_by_token: dict[bytes, set[str]] = {}
    for page, tokens in zip(pages, token_sets, strict=True):
        for token in tokens:
            sites_by_token.setdefault(token, set()).add(page.site)
    return sorted(token for token, sites in sites_by_token.items() if len(sites) >= min_site_count)
