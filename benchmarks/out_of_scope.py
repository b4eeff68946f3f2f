"""How often a fuzzy model gives no category, at its default λ, to pages from outside its categories.

Each model is trained without some labels. The test pages of those labels, and of the other corpora, are out of scope.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from corpora import Corpus, print_markdown

from classifier.model import Model
from classifier.training.trainer import Example, train

EXCLUDED_LABELS = {"dmoz": ("Sports",), "webkb": ("course",), "sogou": ("汽车", "军事"), "isna": ("economics",)}


def format_unsorted_rate(model: Model, examples: Sequence[Example]) -> str:
    return (
        f"{fmean(verdict.category is None for verdict in model.classify([example.words for example in examples])):.0%}"
    )


def measure_corpus(corpus: Corpus, corpora: Sequence[Corpus]) -> list[str]:
    def is_excluded(example: Example) -> bool:
        return any(label.startswith(EXCLUDED_LABELS[corpus.name]) for label in example.labels)

    model = train(example for example in corpus.train if not is_excluded(example))
    in_scope, excluded = (
        [example for example in corpus.test if is_excluded(example) == expected] for expected in (False, True)
    )
    other_corpora = ["–" if other is corpus else format_unsorted_rate(model, other.test) for other in corpora]
    return [
        str(model.threshold),
        format_unsorted_rate(model, in_scope),
        format_unsorted_rate(model, excluded),
        *other_corpora,
    ]


def main(data: Path) -> None:
    corpora = [Corpus(data, name) for name in EXCLUDED_LABELS]
    rows = {
        f"{corpus.name} without {', '.join(EXCLUDED_LABELS[corpus.name])}": measure_corpus(corpus, corpora)
        for corpus in corpora
    }
    print_markdown("Trained on", ["λ", "Trained labels", "Excluded labels", *EXCLUDED_LABELS], rows)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory that contains labelled/")
    main(parser.parse_args().data)
