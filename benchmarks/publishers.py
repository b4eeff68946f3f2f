"""Accuracy on an unseen publisher: train on one Chinese corpus, and test on the matching labels of another."""

from argparse import ArgumentParser
from collections.abc import Iterable
from dataclasses import replace
from itertools import permutations
from pathlib import Path

from corpora import Corpus, print_markdown

from classifier.evaluation.scoring import evaluate
from classifier.training.trainer import Example, train

METHODS = ("fuzzy", "svm")
MAX_PAGES_PER_LABEL = 200  # Fudan's classes are very imbalanced
SUBJECTS = ("sports", "education", "military", "economy", "computers", "health")
LABELS = {
    "sogou": "体育 教育 军事 财经 IT 健康",
    "fudan": "C39-Sports C5-Education C37-Military C34-Economy C19-Computer C36-Medical",
    "baidu": "sportnews edunews mil finannews technnews healthnews",
}


def relabel_by_subject(examples: Iterable[Example], corpus: str) -> list[Example]:
    pages = {label: list[Example]() for label in LABELS[corpus].split()}
    for example in examples:
        pages.get(example.labels[0], []).append(example)
    subjects = zip(SUBJECTS, pages.values(), strict=True)
    return [
        replace(example, labels=(subject,)) for subject, group in subjects for example in group[:MAX_PAGES_PER_LABEL]
    ]


def main(data: Path) -> None:
    rows = {}
    for source, target in permutations([Corpus(data, name) for name in LABELS], 2):
        training_set, test = relabel_by_subject(source.train, source.name), relabel_by_subject(target.test, target.name)
        accuracies = (evaluate(train(training_set, method), test).accuracy for method in METHODS)
        rows[f"{source.name} → {target.name}"] = [f"{accuracy:.3f}" for accuracy in accuracies]
    print_markdown("Accuracy", METHODS, rows)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory that contains labelled/")
    main(parser.parse_args().data)
