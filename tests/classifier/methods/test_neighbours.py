import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array, vstack

from classifier.methods.ib3 import Ib3, InstanceStore
from classifier.methods.kdtree import KdTree
from classifier.methods.knn import Knn
from classifier.methods.page_index import PageIndex
from tests.classifier.methods.samples import make_noisy_vectors


@settings(derandomize=True, max_examples=80, deadline=None)
@given(
    seed=st.integers(0, 10_000),
    pages=st.integers(1, 80),
    length=st.integers(0, 60),
    common_terms=st.integers(0, 320),
    k=st.integers(1, 40),
)
def test_knn_matches_brute_force(seed, pages, length, common_terms, k):
    vectors, targets = make_noisy_vectors(pages, seed, length=length)
    queries = vstack([make_noisy_vectors(4, seed + 1)[0], vectors[:1]], format="csr")
    buffers = Knn(PageIndex.from_vectors(vectors, common_terms), targets).find_neighbours(queries, k)
    for buffer, cosines in zip(buffers, queries.toarray() @ vectors.toarray().T, strict=True):
        assert len(set(buffer.page_indices)) == len(buffer.page_indices) == min(k, pages)
        assert cosines[buffer.page_indices] == pytest.approx(np.sort(cosines)[::-1][:k], abs=1e-5)
        assert cosines[buffer.page_indices] == pytest.approx(buffer.similarities, abs=1e-5)


def test_knn_skips_most_pages():
    vectors, targets = make_noisy_vectors(1000, seed=0, terms=2000, length=100)
    buffers = Knn.fit(vectors, targets).find_neighbours(make_noisy_vectors(20, seed=1, terms=2000, length=100)[0], k=10)
    assert np.mean([buffer.comparison_count for buffer in buffers]) < 500


def test_ib3_keeps_few_instances_of_separable_classes():
    vectors, targets = make_noisy_vectors(600, seed=0, signal=0.6)
    kept = Ib3.fit(vectors, targets).votes
    assert len(kept) < 60
    assert kept.any(axis=0).all()


def test_ib3_updates_instances_by_wilson_bounds():
    targets = np.eye(2, dtype=bool)[[0, 1] + [0] * 49 + [1] * 49]
    store, instances = InstanceStore(targets), np.array([0, 1])
    store.is_stored[instances] = True
    history = []
    for later_page in range(2, 7):
        store.process_page(later_page, instances, np.array([0.5, 0.5]))
        history.append((store.is_accepted[0], store.is_stored[1]))
    # The label frequency, 50 in 100, is at most .581 at 90% and at least .448 at 70%. n correct trials give at least
    # n / (n + 1.645²), which passes .581 at 4; all wrong gives at most 1.036² / (n + 1.036²), under .448 at 2.
    assert history == [(False, True), (False, False), (False, False), (True, False), (True, False)]
    assert not store.is_stored[2:].any()


def test_kdtree_matches_exhaustive_search():
    (vectors, targets), (queries, _) = make_noisy_vectors(400, seed=0), make_noisy_vectors(50, seed=1)
    tree = KdTree.fit(vectors, targets)
    points = queries[:, tree.terms] @ tree.axes
    full_search = Knn.fit(csr_array(tree.points), targets)
    buffers = full_search.find_neighbours(csr_array(points / np.linalg.norm(points, axis=1, keepdims=True)), 30)
    voted_for = np.array([targets[buffer.page_indices].any(axis=0) for buffer in buffers])
    assert ((tree.compute_scores(queries) > 0) == voted_for).all()
