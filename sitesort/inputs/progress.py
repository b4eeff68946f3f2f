"""Report how much of the input has been read."""

from collections.abc import Callable

ProgressHandler = Callable[[float], None]  # receives the fraction read, from 0 to 1


def ignore_progress(fraction: float) -> None:
    pass


def scale_progress(on_progress: ProgressHandler, index: int, part_count: int) -> ProgressHandler:
    """Return the handler for part `index` of `part_count` equal parts."""
    if on_progress is ignore_progress:
        return on_progress
    return lambda fraction: on_progress((index + fraction) / part_count)
