"""Input readers that both peers share."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path


def read_records(path: str) -> Iterator[dict]:
    with gzip.open(path) as lines:
        yield from map(json.loads, lines)


def read_html(path: str) -> Iterator[str]:
    """Yield the page in a UTF-8 HTML file, or each page in a gzipped JSON Lines file."""
    if path.endswith(".html"):
        yield Path(path).read_text("utf-8")
    else:
        yield from (record["html"] for record in read_records(path))
