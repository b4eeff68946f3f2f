"""One-vs-rest linear classifiers: a support vector machine and logistic regression."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from classifier.sparse import SparseMatrix

if TYPE_CHECKING:
    from scipy.sparse import csr_array

MIN_WEIGHT = 0.002  # negligible beside a margin of 1; pruning removes most weights from the model file


@dataclass(frozen=True)
class Hyperplanes:
    weights: SparseMatrix  # (inputs, labels)
    biases: NDArray  # (labels,)

    @classmethod
    def fit_one_vs_rest(cls, estimator: Any, inputs: Any, targets: NDArray) -> Self:
        """Fit a binary scikit-learn estimator for each label, so that a page can get several labels."""
        from scipy.sparse import csr_array, vstack

        rows, biases = [], []
        for is_positive in targets.T:
            if is_positive.any() and not is_positive.all():
                weights, bias = cls.get_coefficients(estimator.fit(inputs, is_positive))
            else:
                weights, bias = np.zeros(inputs.shape[1]), 1.0 if is_positive.any() else -1.0
            rows.append(csr_array([weights * (abs(weights) > MIN_WEIGHT)]))
            biases.append(bias)
        return cls(SparseMatrix.from_array(vstack(rows).T), np.array(biases))

    @staticmethod
    def get_coefficients(estimator: Any) -> tuple[NDArray, float]:
        """Return the weights and the bias of a fitted binary estimator."""
        return estimator.coef_[0], estimator.intercept_[0]

    def compute_scores(self, vectors: "csr_array") -> NDArray:
        return self.weights.multiply(vectors) + self.biases


class LinearSvm(Hyperplanes):
    """A linear support vector machine with balanced class weights."""

    @classmethod
    def fit(cls, vectors: "csr_array", targets: NDArray) -> Self:
        from sklearn.svm import LinearSVC

        estimator = LinearSVC(class_weight="balanced", dual=True, tol=0.01, random_state=0)
        return cls.fit_one_vs_rest(estimator, vectors.astype(float), targets)


class Regression(Hyperplanes):
    """Logistic regression with balanced class weights."""

    @classmethod
    def fit(cls, vectors: "csr_array", targets: NDArray) -> Self:
        from sklearn.linear_model import LogisticRegression

        options = {"solver": "liblinear", "dual": True, "tol": 0.1, "max_iter": 1000, "random_state": 0}
        estimator = LogisticRegression(C=30, class_weight="balanced", **options)
        return cls.fit_one_vs_rest(estimator, vectors.astype(float), targets)
