"""The methods other than the fuzzy evaluator. Each is a `Learner`, fitted to the same term vectors."""

from classifier.errors import ClassifierError
from classifier.methods.bayes import ComplementBayes
from classifier.methods.ib3 import Ib3
from classifier.methods.kdtree import KdTree
from classifier.methods.kernel_svm import KernelSvm
from classifier.methods.knn import Knn
from classifier.methods.learner import Learner
from classifier.methods.linear import LinearSvm, Regression
from classifier.methods.tree import DecisionTree

LEARNERS: dict[str, type[Learner]] = {
    "knn": Knn,
    "ib3": Ib3,
    "kdtree": KdTree,
    "svm": LinearSvm,
    "kernel-svm": KernelSvm,
    "bayes": ComplementBayes,
    "tree": DecisionTree,
    "regression": Regression,
}

# Methods whose cost is quadratic in the page count: the maximum page count, and a similar method without a limit.
PAGE_LIMITS = {"kernel-svm": (15_000, "svm"), "ib3": (150_000, "kdtree"), "knn": (150_000, "kdtree")}


def check_page_count(method: str, page_count: int) -> None:
    """Raise `ClassifierError` if `page_count` exceeds the limit of `method`."""
    limit, alternative = PAGE_LIMITS.get(method, (page_count, ""))
    if page_count > limit:
        raise ClassifierError(
            f"The method {method} accepts at most {limit:,} pages, but got {page_count:,}; use {alternative} or fuzzy."
        )
