"""Measure the accuracy of the built-in models: python benchmarks/builtin.py DATA_DIRECTORY"""

import argparse
import gzip
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from corpora import print_markdown
from sklearn.metrics import f1_score

from classifier.builtin.adult import detect_adult_pages
from classifier.model import Model
from classifier.modelfile import load_model
from classifier.text.tokenizer import TokenizedPage, tokenize_page
from crawler.extract import Status, extract_html, extract_text

THRESHOLD_ROW_COUNT = 200
MAIN_LANGUAGES = ("en", "zh", "fa")
# The test labels predate these subtopics, so a page that gets one is left out of subtopic accuracy.
NEW_SUBTOPICS = frozenset(
    """health/medical-devices health/elder-care health/public-health industry/machinery industry/packaging-printing
    industry/waste-water business/services food/manufacturing finance/lending-payments computers/telecoms
    computers/consumer-electronics computers/cloud-databases computers/web-design home/cleaning society/weddings-events
    sports/baseball sports/rugby science/spaceflight""".split()  # noqa: SIM905
)
FUDAN_CLASSES = {
    "B": "Philosophy",
    "D": "Politics Law",
    "E": "Military",
    "F": "Economy",
    "G": "Sports Education",
    "I": "Literature",
    "J": "Art",
    "K": "History",
    "R": "Medical",
    "S": "Agriculture",
    "T": "Computer Energy Mine Communication Electronics",
    "U": "Transport",
    "V": "Space",
    "X": "Enviornment",  # as the corpus spells it
}


@dataclass(frozen=True)
class TestPage:
    record: Mapping[str, Any]
    tokens: TokenizedPage
    labels: Sequence[str]  # any of them is correct
    is_ok: bool  # only such a page gets a category at the default λ


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="web", help="a model with the categories of web")
    parser.add_argument("--parts", nargs="+", choices=("web", "corpora", "clc"), default=("web", "corpora", "clc"))
    parser.add_argument("--list-new", action="store_true", help="print the pages that get a new subtopic")
    options = parser.parse_args()
    model = load_model(options.model)
    if "web" in options.parts:
        report_web_pages(model, options.data, options.list_new)
    if "corpora" in options.parts:
        report_corpora(model, options.data)
    if "clc" in options.parts:
        report_clc(load_model("clc"), options.data)


def read_pages(data: Path, name: str, labels_by_id: Mapping[str, list[str]] | None = None) -> list[TestPage]:
    """Read a data set, or only the pages in `labels_by_id` with those labels."""
    pages = []
    for record in map(json.loads, gzip.decompress((data / f"{name}.jsonl.gz").read_bytes()).splitlines()):
        if labels_by_id is None or record["id"] in labels_by_id:
            title, text, url = (record.get(key) or "" for key in ("title", "text", "url"))
            page = extract_html(record["html"], url) if "html" in record else extract_text(text, title, url)
            labels = labels_by_id[record["id"]] if labels_by_id else record.get("labels", [])
            pages.append(TestPage(record, tokenize_page(page.positions), labels, page.status is Status.OK))
    return pages


def get_topic(category_id: str) -> str:
    return category_id.partition("/")[0]


def check_topics(predictions: Iterable[tuple[str, Iterable[str]]]) -> list[bool]:
    """Return, for each pair of a category and the correct labels, whether the category's topic is correct."""
    return [get_topic(category) in map(get_topic, labels) for category, labels in predictions]


def report_web_pages(model: Model, data: Path, list_new: bool) -> None:
    crawled, corpora = read_pages(data, "web/pages-test"), json.loads((data / "web/corpora-test.json").read_bytes())
    sets = {
        "Home pages": read_pages(data, "web/homepages-test"),
        "Crawled: en, zh, fa": [page for page in crawled if page.record["lang"] in MAIN_LANGUAGES],
        "Crawled: 7 others": [page for page in crawled if page.record["lang"] not in MAIN_LANGUAGES],
        "Corpora": [page for name, labels in corpora.items() for page in read_pages(data, name, labels)],
    }
    results = {
        name: list(zip(pages, model.classify([page.tokens for page in pages]), strict=True))
        for name, pages in sets.items()
    }
    results["All four"] = [pair for pairs in results.values() for pair in pairs]
    rows = {}
    for name, pairs in results.items():
        guesses = [(verdict.best_guess or "", page.labels) for page, verdict in pairs]
        assigned = [(verdict.category, page.labels) for page, verdict in pairs if verdict.category and page.is_ok]
        subtopics = [(guess, labels) for guess, labels in guesses if "/" in labels[0]]
        shares = (
            fmean(check_topics(guesses)),
            fmean(guess in labels for guess, labels in subtopics if guess not in NEW_SUBTOPICS),
            len(assigned) / len(pairs),
            fmean(check_topics(assigned)),
            sum("/" in category for category, _ in assigned) / len(pairs),
        )
        new_count = sum(guess in NEW_SUBTOPICS for guess, _ in subtopics)
        rows[name] = [f"{len(pairs):,}", *(f"{share:.3f}" for share in shares), str(new_count)]
    columns = "Pages", "Topic", "Subtopic", "Coverage", "Precision", "Filed at a subtopic", "New id"
    print_markdown(f"λ = {model.threshold}", columns, rows)
    other_pages = [page.tokens for page, _ in results["All four"] if "adult" not in map(get_topic, page.labels)]
    print(f"adult detector: flags {sum(detect_adult_pages(other_pages))} of {len(other_pages):,} other pages")
    for page, verdict in results["All four"] if list_new else ():
        if verdict.best_guess in NEW_SUBTOPICS and "/" in page.labels[0]:
            print(verdict.best_guess, page.labels, " ".join(" ".join(page.tokens.texts).split())[:150])


def report_corpora(model: Model, data: Path) -> None:
    topics, assigned, page_count = json.loads((data / "topics.json").read_bytes()), [], 0
    for name in ("dmoz", "sogou", "isna", "modern"):
        pages = read_pages(data, "pages/modern" if name == "modern" else f"labelled/{name}-test")
        labels = [[topic for label in page.labels for topic in topics[name].get(label, ())] for page in pages]
        pairs = list(zip(model.classify([page.tokens for page in pages]), labels, strict=True))
        accuracy = fmean(check_topics((verdict.best_guess or "", correct) for verdict, correct in pairs))
        print(f"{name}: accuracy {accuracy:.3f} of {len(pages):,} pages")
        if name != "modern":
            assigned += check_topics((verdict.category, correct) for verdict, correct in pairs if verdict.category)
            page_count += len(pages)
    print(f"dmoz, sogou and isna: precision {fmean(assigned):.3f}, coverage {len(assigned) / page_count:.3f}")
    print(f"homepages: macro-F1 {measure_curlie_f1(model, read_pages(data, 'labelled/homepages-test')):.3f}")


def measure_curlie_f1(model: Model, pages: Sequence[TestPage]) -> float:
    """Choose one threshold for all Curlie classes on the first rows, and return the macro-F1 of the other rows."""
    classes = sorted({label for page in pages for label in page.labels})
    targets = np.array([[name in page.labels for name in classes] for page in pages])
    memberships = model.compute_memberships([page.tokens for page in pages])
    is_mapped = [[name in each.mappings.get("curlie", ()) for each in model.taxonomy.categories] for name in classes]
    scores = np.column_stack([memberships[:, columns].max(axis=1, initial=0) for columns in is_mapped])

    def compute_f1(threshold: float, rows: slice) -> float:
        return f1_score(targets[rows], scores[rows] >= threshold, average="macro", zero_division=0)

    threshold = max(np.geomspace(0.002, 0.9, 60), key=lambda value: compute_f1(value, slice(THRESHOLD_ROW_COUNT)))
    return compute_f1(threshold, slice(THRESHOLD_ROW_COUNT, None))


def report_clc(model: Model, data: Path) -> None:
    codes = {name: code for code, names in FUDAN_CLASSES.items() for name in names.split()}
    pages = read_pages(data, "labelled/fudan-test")
    labels = [[codes[label.partition("-")[2]] for label in page.labels] for page in pages]
    guesses = [verdict.best_guess or "" for verdict in model.classify([page.tokens for page in pages])]
    is_correct = np.array(check_topics(zip(guesses, labels, strict=True)))
    # Many of the corpus's papers on agriculture are on farm economics, which the CLC files under F3 and not under S.
    is_farm_economics = [guess == "F/F3" and "S" in correct for guess, correct in zip(guesses, labels, strict=True)]
    print(f"clc, fudan: accuracy {np.mean(is_correct | is_farm_economics):.3f} of {len(pages):,} pages")
    print(f"clc, fudan, with F3 wrong for Agriculture: accuracy {np.mean(is_correct):.3f}")
    chinese = [page for page in read_pages(data, "pages/chinese") if page.record.get("lang") != "fa"]
    unsorted_count = sum(verdict.category is None for verdict in model.classify([page.tokens for page in chinese]))
    print(f"clc, pages/chinese: {unsorted_count} of {len(chinese)} Chinese pages get no class")


if __name__ == "__main__":
    main()
