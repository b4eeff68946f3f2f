"""Word degrees for the `clc` classes, from the CSL corpus of Chinese scientific papers."""

import gzip
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import orjson
import yaml
from scipy.sparse import csr_array

from classifier.keywords.term_table import TermTable, prune_small_values
from classifier.taxonomy.tree import Taxonomy
from classifier.text.tokenizer import tokenize_text

PAPER_FILES = ("open/csl.jsonl.gz", "open/csl-disciplines.jsonl.gz")
MAX_DEGREE = 1.0  # the degree of a common word that only one class uses, against 1 for a first keyword
SMOOTHING_COUNT = 6  # a word of this many papers gets half of its degree
MIN_DEGREE = 0.03


def compute_paper_degrees(paths: Sequence[Path], taxonomy: Taxonomy) -> TermTable:
    """A word's degree in a class is the square of that class's share of its size-normalized document frequencies."""
    pair_counts = Counter(
        (word, index) for index, text in read_papers(paths, taxonomy) for word in set(tokenize_text(text))
    )
    words, rows = np.unique([word for word, _ in pair_counts], return_inverse=True)
    columns = [index for _, index in pair_counts]
    counts = csr_array(
        (list(pair_counts.values()), (rows, columns)), (len(words), len(taxonomy.categories)), dtype=float
    )
    rates = csr_array(counts / counts.sum(axis=0).clip(min=1))
    shares = csr_array(rates / rates.sum(axis=1)[:, None])
    paper_counts = counts.sum(axis=1)
    degrees = shares.power(2) * (MAX_DEGREE * (paper_counts - 1) / (paper_counts - 1 + SMOOTHING_COUNT))[:, None]
    return TermTable.from_phrases(words.tolist(), prune_small_values(degrees, MIN_DEGREE))


def read_papers(paths: Sequence[Path], taxonomy: Taxonomy) -> Iterator[tuple[int, str]]:
    """Yield each paper's category index, and its title and abstract as two lines."""
    fields = yaml.safe_load(Path(__file__).with_name("csl-classes.yaml").read_bytes())
    classes = {field: taxonomy.find(code) for code, names in fields.items() for field in names.split(", ")}
    for line in (line for path in paths for line in gzip.decompress(path.read_bytes()).splitlines()):
        paper = orjson.loads(line)
        if category := classes.get(paper["labels"][0]):
            yield taxonomy.index[category.id], f"{paper['title']}\n{paper['text']}"
