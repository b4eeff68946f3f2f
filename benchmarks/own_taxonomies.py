"""Measure models of a corpus's bare class names, alone and with pages, and `train` on small training sets."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean

from corpora import Corpus, create_argument_parser, print_markdown

from classifier.evaluation.scoring import evaluate
from classifier.model import Model
from classifier.taxonomy.table_file import TaxonomyTable
from classifier.training.taxonomy_fitting import train_from_taxonomy
from classifier.training.trainer import train
from classifier.training.training_set import Example
from sitesort.cli.output import print_warning
from sitesort.training.adaptation import adapt_taxonomy_model

LABELS_PER_CLASS = 5
SMALL_SET_SIZES = (300,)
SMALL_SET_REPEAT_COUNT = 2


def rename_labels(examples: Iterable[Example]) -> list[Example]:
    """Remove the class numbers of fudan's labels, and correct its misspelt one."""

    def rename_label(label: str) -> str:
        return re.sub(r"^C\d+-", "", label).replace("Enviornment", "Environment")

    return [replace(example, labels=tuple(map(rename_label, example.labels))) for example in examples]


def build_name_model(examples: Iterable[Example]) -> Model:
    names = sorted({label for example in rename_labels(examples) for label in example.labels})
    return train_from_taxonomy(TaxonomyTable("names.csv", [(row, [name]) for row, name in enumerate(names, 1)]))


def keep_first_labels(examples: Sequence[Example], count_per_class: int) -> list[Example]:
    """The corpora are shuffled, so the first pages of each class are a random sample."""
    counts, kept = Counter[str](), []
    for example in examples:
        counts[example.labels[0]] += 1
        kept.append(example if counts[example.labels[0]] <= count_per_class else replace(example, labels=()))
    return kept


def measure_taxonomy(corpus: Corpus) -> list[str]:
    model, pages, test = build_name_model(corpus.train), rename_labels(corpus.train), rename_labels(corpus.test)
    page_sets = [keep_first_labels(pages, count) for count in (0, LABELS_PER_CLASS)]
    models = [model, *(adapt_taxonomy_model(model, pages, (), print_warning, print_warning) for pages in page_sets)]
    results = [evaluate(model, test) for model in models]
    return [f"{result.accuracy:.3f} ({result.coverage:.2f}, {result.covered_accuracy:.2f})" for result in results]


def measure_small_set(corpus: Corpus, size: int) -> str:
    parts = [corpus.train[index * size : (index + 1) * size] for index in range(SMALL_SET_REPEAT_COUNT)]
    accuracies = [
        fmean(evaluate(train(part, method), corpus.test[:1000]).accuracy for part in parts)
        for method in ("fuzzy", "svm")
    ]
    return " / ".join(f"{accuracy:.3f}" for accuracy in accuracies)


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.set_defaults(sets=["dmoz", "sogou", "isna"])
    options = parser.parse_args()
    corpora = [Corpus(options.data, name) for name in options.sets]
    columns = ["names alone", "with unlabelled pages", f"and {LABELS_PER_CLASS} labels per class"]
    rows = {corpus.name: measure_taxonomy(corpus) for corpus in corpora}
    print_markdown("Accuracy (coverage, covered accuracy)", columns, rows)
    rows = {corpus.name: [measure_small_set(corpus, size) for size in SMALL_SET_SIZES] for corpus in corpora}
    print_markdown("Accuracy of fuzzy / svm", [f"{size} pages" for size in SMALL_SET_SIZES], rows)


if __name__ == "__main__":
    main()
