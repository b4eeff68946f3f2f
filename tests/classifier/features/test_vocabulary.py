import numpy as np
import pytest

from classifier.features.vocabulary import Vocabulary


@pytest.mark.parametrize("term_count", [1, 3, 20_000])
@pytest.mark.parametrize("max_key", [2**40, 2**64 - 1])
def test_look_up_finds_exactly_known_keys(term_count, max_key):
    keys = np.unique(np.random.default_rng(0).integers(max_key, size=25_000, dtype=np.uint64))
    known_keys = np.sort(np.random.default_rng(1).choice(keys, term_count, replace=False))
    term_indices, is_known = Vocabulary.from_keys(known_keys, [], np.ones(term_count), 1.0).look_up(keys)
    assert np.array_equal(keys[is_known], known_keys)
    assert np.array_equal(term_indices[is_known], np.arange(term_count))
