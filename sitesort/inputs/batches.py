from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def split_batches(
    items: Iterable[Item], get_size: Callable[[Item], int], max_count: float, max_bytes: int
) -> Iterator[list[Item]]:
    """Yield consecutive batches. A batch ends at `max_count` items, or with the item that reaches `max_bytes`."""
    batch, byte_count = [], 0
    for item in items:
        batch.append(item)
        byte_count += get_size(item)
        if len(batch) >= max_count or byte_count >= max_bytes:
            yield batch
            batch, byte_count = [], 0
    if batch:
        yield batch
