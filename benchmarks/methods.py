"""Check each method against scikit-learn's counterpart on the same vectors, and measure the neighbour searches.

Only training pages are used: one fold of them is held out.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Any, Self

from corpora import Corpus, create_argument_parser, print_markdown
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.decomposition import TruncatedSVD
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.naive_bayes import ComplementNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import Normalizer
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier

from classifier.methods import LEARNERS
from classifier.methods.ib3 import Ib3
from classifier.methods.kdtree import KdTree
from classifier.methods.knn import Knn
from classifier.methods.learner import normalize_rows
from classifier.methods.voting import NEIGHBOUR_COUNT
from classifier.training.trainer import train
from classifier.training.training_set import TrainingSet

TIMED_QUERY_COUNT = 1000

COUNTERPARTS = {
    "knn": KNeighborsClassifier(NEIGHBOUR_COUNT, metric="cosine"),
    "ib3": KNeighborsClassifier(1, metric="cosine"),  # IB3 approximates 1-NN with fewer instances
    "kdtree": make_pipeline(
        TruncatedSVD(32, random_state=0), Normalizer(), KNeighborsClassifier(NEIGHBOUR_COUNT, algorithm="kd_tree")
    ),
    "svm": LinearSVC(class_weight="balanced", random_state=0),
    "kernel-svm": SVC(C=10),
    "bayes": ComplementNB(alpha=0.1),
    "tree": DecisionTreeClassifier(random_state=0),
    "regression": OneVsRestClassifier(LogisticRegression(C=30, class_weight="balanced", solver="liblinear")),
}


@dataclass(frozen=True)
class Split:
    vectors: csr_array
    targets: NDArray
    validation_vectors: csr_array
    validation_targets: NDArray

    @classmethod
    def from_corpus(cls, corpus: Corpus, page_count: int) -> Self:
        training_set = TrainingSet.from_examples(corpus.train[:page_count])
        scorer: Any = train(corpus.train[:page_count], "bayes").scorer  # every learner uses these features
        vectors, is_held_out = (
            normalize_rows(scorer.features.vectorize(training_set.pages)),
            training_set.assign_folds() == 0,
        )
        return cls(
            vectors[~is_held_out],
            training_set.targets[~is_held_out],
            vectors[is_held_out],
            training_set.targets[is_held_out],
        )

    def compute_accuracy(self, guesses: NDArray) -> float:
        return self.validation_targets[range(len(guesses)), guesses].mean()

    def compare_accuracy(self, method: str) -> str:
        actual = LEARNERS[method].fit(self.vectors, self.targets).compute_scores(self.validation_vectors).argmax(axis=1)
        reference = COUNTERPARTS[method].fit(self.vectors, self.targets.argmax(axis=1)).predict(self.validation_vectors)
        return f"{self.compute_accuracy(actual):.3f} / {self.compute_accuracy(reference):.3f}"

    def measure_pruning(self) -> tuple[str, str]:
        """Return the fractions of training pages that k-NN_I skips and that IB3 keeps."""
        buffers = Knn.fit(self.vectors, self.targets).find_neighbours(
            self.validation_vectors[:TIMED_QUERY_COUNT], NEIGHBOUR_COUNT
        )
        skipped = 1 - fmean(buffer.comparison_count for buffer in buffers) / len(self.targets)
        return f"{skipped:.0%}", f"{len(Ib3.fit(self.vectors, self.targets).votes) / len(self.targets):.0%}"

    def measure_query_times(self, page_count: int) -> list[str]:
        vectors, targets, queries = (
            self.vectors[:page_count],
            self.targets[:page_count],
            self.validation_vectors[:TIMED_QUERY_COUNT],
        )
        brute_force = KNeighborsClassifier(NEIGHBOUR_COUNT, metric="cosine").fit(vectors, targets.argmax(axis=1))
        searches = (
            brute_force.predict,
            Knn.fit(vectors, targets).compute_scores,
            KdTree.fit(vectors, targets).compute_scores,
        )
        return [f"{1000 * measure_cpu_seconds(partial(search, queries)) / queries.shape[0]:.2f}" for search in searches]


def measure_cpu_seconds(function: Callable[[], object]) -> float:
    function()  # warm-up, which builds cached structures
    start = time.process_time()
    function()
    return time.process_time() - start


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument("--pages", type=int, default=2000, help="the page count per corpus in the accuracy comparison")
    options = parser.parse_args()
    corpora = [Corpus(options.data, name) for name in options.sets]
    samples = [Split.from_corpus(corpus, options.pages) for corpus in corpora]
    rows = {method: [sample.compare_accuracy(method) for sample in samples] for method in LEARNERS}
    print_markdown("sitesort / scikit-learn", options.sets, rows)

    full_splits = [Split.from_corpus(corpus, len(corpus.train)) for corpus in corpora]
    skipped, kept = zip(*(split.measure_pruning() for split in full_splits), strict=True)
    print_markdown("Training pages", options.sets, {"k-NN_I skips": skipped, "IB3 keeps": kept})

    largest = max(full_splits, key=lambda split: len(split.targets))
    sizes = [len(largest.targets) // part for part in (16, 8, 4, 2, 1)]
    times = {f"{size:,}": largest.measure_query_times(size) for size in sizes}
    print_markdown("Stored pages", ["brute force, ms a query", "knn", "kdtree"], times)


if __name__ == "__main__":
    main()
