"""Progress indicators on standard error."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sitesort.cli.output import get_console, print_warning
from sitesort.cli.terminal import sanitize_terminal_text

Item = TypeVar("Item")

REDRAW_INTERVAL_SECONDS = 0.1
BAR_WIDTH = 20


@contextmanager
def track_steps() -> Iterator[Callable[[str], None]]:
    """Yield a function that reports the current step: beside a spinner on a terminal, otherwise as a log line."""
    if not sys.stderr.isatty():
        yield print_warning
        return
    from rich.text import Text

    with get_console().status("") as status:
        yield lambda step: status.update(Text(sanitize_terminal_text(step)))


class ProgressBar:
    """An item count on a terminal, with a bar once a fraction is known. It uses no thread, as the caller may fork."""

    def __init__(self) -> None:
        self._fraction: float | None = None

    def set_fraction(self, fraction: float) -> None:
        self._fraction = min(fraction, 1)

    def track(self, items: Iterable[Item], noun: str) -> Iterator[Item]:
        """Yield `items`, and redraw as they pass."""
        if not sys.stderr.isatty():
            yield from items
            return
        draw_time = _draw_line("Working…")  # URLs are fetched in batches, so the first item may take minutes
        try:
            for count, item in enumerate(items, 1):
                if time.monotonic() - draw_time >= REDRAW_INTERVAL_SECONDS:
                    draw_time = _draw_line(f"{self._format_bar()}{count:,} {noun}")
                yield item
        finally:
            _draw_line("")

    def _format_bar(self) -> str:
        if self._fraction is None:
            return ""
        return f"{'█' * round(self._fraction * BAR_WIDTH):░<{BAR_WIDTH}} {self._fraction:4.0%}  "


def track_items(items: Iterable[Item], noun: str) -> Iterator[Item]:
    """Yield `items`, showing their count on a terminal."""
    return ProgressBar().track(items, noun)


def _draw_line(text: str) -> float:
    """Print `text` and return the time. The cursor returns to column 0, so later output overwrites the text."""
    print(f"{text}\x1b[K", end="\r", file=sys.stderr, flush=True)
    return time.monotonic()
