"""Measure what `train --db` gains from editors' labels.

A directory is simulated with 240 random training pages. An editor labels some of them, at random or least certain
first. The starting model is a taxonomy of the corpus's bare class names, or `web` with the labels mapped to its topics.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from corpora import Corpus, create_argument_parser, print_markdown
from numpy.typing import NDArray
from own_taxonomies import build_name_model, rename_labels

from classifier.model import Model, get_evaluator
from classifier.modelfile import load_model
from classifier.taxonomy.tree import are_on_same_path, is_in_subtree
from classifier.training.adaptation.fitting import Adapter
from classifier.training.adaptation.samples import Sample
from classifier.training.training_set import Example

SITE_COUNT = 240
MAX_TEST_PAGE_COUNT = 1000
LABEL_COUNTS = (30, 120)
ORDERS = ("random", "least certain")


@dataclass(frozen=True)
class Scenario:
    """Any of a test page's labels is correct. An editor assigns the first label of a training page."""

    name: str
    model: Model
    train: Sequence[Example]
    test: Sequence[Example]

    def measure(self, model: Model, scores: NDArray) -> tuple[float, float, float]:
        """Return the fractions of test pages with a correct best guess, a correct category, and a wrong category."""
        results = []
        memberships = model.calibration.compute_memberships(scores, model.ancestor_matrix)
        for verdict, example in zip(map(model.decide, memberships), self.test, strict=True):
            has_category = verdict.category is not None
            is_correct = has_category and any(
                are_on_same_path(str(verdict.category), label) for label in example.labels
            )
            is_best_correct = any(is_in_subtree(str(verdict.best_guess), label) for label in example.labels)
            results.append((is_best_correct, is_correct, has_category and not is_correct))
        return tuple(np.mean(results, axis=0))

    def run_seed(self, seed: int) -> Iterator[tuple[tuple[str, int], tuple[float, float, float]]]:
        sites = [self.train[index] for index in np.random.default_rng(seed).permutation(len(self.train))[:SITE_COUNT]]
        confidences = [verdict.score for verdict in self.model.classify([site.words for site in sites])]
        ranks = dict(zip(ORDERS, [np.arange(len(sites)), np.argsort(np.argsort(confidences))], strict=True))
        adapter = Adapter(self.model, [Sample((site.words,), site.labels[:1]) for site in sites])
        vectors = None
        for order, label_count in ((order, count) for order in ORDERS for count in LABEL_COUNTS):
            model = adapter.build_model(ranks[order] < label_count)
            evaluator = get_evaluator(model)
            if vectors is None:  # every model of one adapter has the same features
                vectors = evaluator.features.vectorize([example.words for example in self.test])
            yield (order, label_count), self.measure(model, evaluator.word_weights.multiply(vectors) + evaluator.priors)


def create_scenario(corpus: Corpus, topics: Mapping[str, list[str]] | None) -> Scenario:
    """Start from `web` if `topics` maps the corpus's labels to its topics, and otherwise from the class names."""
    train, test = corpus.train, corpus.test[:MAX_TEST_PAGE_COUNT]
    if topics is None:
        return Scenario(f"{corpus.name}, names", build_name_model(train), rename_labels(train), rename_labels(test))
    mapped = ([replace(page, labels=tuple(topics[page.labels[0]])) for page in part] for part in (train, test))
    return Scenario(f"{corpus.name}, `web`", load_model("web"), *mapped)


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--start", choices=["names", "web"], default="names", help="the starting model")
    parser.set_defaults(sets=["dmoz", "sogou", "isna"])
    options = parser.parse_args()
    topics, rows = json.loads((options.data / "topics.json").read_bytes()), {}
    for name in options.sets:
        scenario = create_scenario(Corpus(options.data, name), topics[name] if options.start == "web" else None)
        scores = scenario.model.scorer.compute_scores([example.words for example in scenario.test])
        before = scenario.measure(scenario.model, scores)
        runs = [dict(scenario.run_seed(seed)) for seed in range(options.seeds)]
        for order in ORDERS:
            means = [np.mean([run[order, count] for run in runs], axis=0) for count in LABEL_COUNTS]
            rows[f"{scenario.name}, {order}"] = [before, *means]
    columns = ["before", *(f"{count} labels" for count in LABEL_COUNTS)]
    for index, title in enumerate(["Accuracy", "Correct category", "Wrong category"]):
        print_markdown(title, columns, {name: [f"{cell[index]:.3f}" for cell in row] for name, row in rows.items()})


if __name__ == "__main__":
    main()
