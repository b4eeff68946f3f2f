"""Reading of the pages that the built-in models are fitted to."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import orjson

from classifier.builtin.fitting.corpus import CorpusPage
from classifier.builtin.fitting.papers import PAPER_FILES, read_papers
from classifier.modelfile import BUILT_IN_DIRECTORY
from classifier.taxonomy.tree import Taxonomy
from classifier.text.tokenizer import tokenize_page
from crawler.extract import extract_text
from crawler.extract.text import truncate_text
from crawler.urls.parsing import get_hostname

ENCYCLOPEDIA_FILE = "web/unlabelled-encyclopedia.jsonl.gz"
PAGE_FILES = (
    "web/train.jsonl.gz",
    "web/unlabelled-crawl.jsonl.gz",
    "web/unlabelled-homepages.jsonl.gz",
    ENCYCLOPEDIA_FILE,
)
UNUSABLE_LABEL = "x"
ENCYCLOPEDIA_WEIGHT = 0.3
HOME_PAGE_WEIGHT = 1.5
EXAMPLE_WEIGHT = 1.5
PAPER_WEIGHT = 0.5
EXCERPT_WEIGHT = 0.5
EXCERPT_INTERVAL = 4  # one labelled page in this many is also used as a short text
EXCERPT_LENGTHS = (40, 80, 160, 240)


@dataclass(frozen=True)
class SourcePage:
    corpus_page: CorpusPage
    teacher_text: str  # the encoder's input; empty if the page is not encoded


def read_source_pages(data_directory: Path) -> list[SourcePage]:
    """Read the pages with the committed labels, then their excerpts and the example pages."""
    labels_by_id = {page_id: labels.split() for page_id, labels in _read_table("labels.tsv")}
    pages, excerpts = [], []
    for name in PAGE_FILES:
        for record in map(orjson.loads, gzip.decompress((data_directory / name).read_bytes()).splitlines()):
            title, text, url = (record.get(key) or "" for key in ("title", "text", "url"))
            labels = labels_by_id.get(record["id"]) or record.get("labels", [])
            page = _build_page(title, text, url, labels, record["lang"])
            if name == ENCYCLOPEDIA_FILE:
                pages.append(SourcePage(replace(page, group=record["id"], weight=ENCYCLOPEDIA_WEIGHT), ""))
                continue
            group = get_hostname(url).removeprefix("www.") if url else record["id"]
            weight = HOME_PAGE_WEIGHT if record["id"].startswith("homepages") else 1.0
            pages.append(SourcePage(replace(page, group=group, weight=weight), f"{title}\n{text}"))
            variant, remainder = divmod(zlib.crc32(record["id"].encode()) >> 8, EXCERPT_INTERVAL)
            if page.labels and not remainder:
                opening = truncate_text(f"{title}\n{text}".strip(), EXCERPT_LENGTHS[variant % len(EXCERPT_LENGTHS)])
                excerpt = _build_page("", opening, "", labels, record["lang"])
                excerpts.append(SourcePage(replace(excerpt, group=group, weight=EXCERPT_WEIGHT, is_excerpt=True), ""))
    examples = [
        SourcePage(replace(_build_page(title, text, "", labels.split(), language), weight=EXAMPLE_WEIGHT), "")
        for labels, language, title, text in _read_table("examples.tsv")
    ]
    return pages + excerpts + examples


def read_paper_pages(data_directory: Path, taxonomy: Taxonomy) -> list[CorpusPage]:
    """Read the CSL papers, labelled with their CLC main classes."""
    pages = []
    for index, text in read_papers([data_directory / name for name in PAPER_FILES], taxonomy):
        main_class = taxonomy.categories[index].id.partition("/")[0]
        pages.append(replace(_build_page("", text, "", [main_class], "zh"), group=text, weight=PAPER_WEIGHT))
    return pages


def _build_page(title: str, text: str, url: str, labels: Sequence[str], language: str) -> CorpusPage:
    page, is_unusable = tokenize_page(extract_text(text, title, url).positions), UNUSABLE_LABEL in labels
    return CorpusPage(page, () if is_unusable else tuple(labels), language, "", is_unusable=is_unusable)


def _read_table(name: str) -> Iterator[list[str]]:
    lines = (BUILT_IN_DIRECTORY / "web-training" / name).read_text("utf-8").splitlines()
    return (line.split("\t") for line in lines if not line.startswith("#"))
