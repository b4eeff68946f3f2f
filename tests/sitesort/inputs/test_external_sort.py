import random

import pytest

from sitesort.inputs import external_sort


@pytest.mark.parametrize("entry_count", [0, 1, 500])
def test_sort_entries_merges_runs(monkeypatch, entry_count):
    monkeypatch.setattr(external_sort, "MAX_RUN_BYTES", 20_000)
    monkeypatch.setattr(external_sort, "BLOCK_BYTES", 2_000)
    generator = random.Random(0)
    entries = [(generator.randrange(50), generator.randbytes(generator.randrange(99))) for _ in range(entry_count)]
    assert list(external_sort.sort_entries(entries)) == sorted(entries)
