"""The labelled corpora: DATA/labelled/NAME-train.jsonl.gz and NAME-test.jsonl.gz."""

import gzip
import json
from argparse import ArgumentParser
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from classifier.training.trainer import Example
from sitesort.cli.output import print_warning
from sitesort.training.examples import read_examples

NAMES = ("dmoz", "webkb", "fudan", "sogou", "isna", "baidu")


@dataclass(frozen=True)
class Corpus:
    """A corpus whose pages are extracted once, as by `train` and `evaluate`, and then cached."""

    data: Path
    name: str

    def get_path(self, part: str) -> Path:
        return self.data / "labelled" / f"{self.name}-{part}.jsonl.gz"

    def read_records(self, part: str) -> list[dict[str, Any]]:
        with gzip.open(self.get_path(part)) as lines:
            return [json.loads(line) for line in lines]

    @cached_property
    def train(self) -> list[Example]:
        return read_examples([self.get_path("train")], print_warning, content_only=True)

    @cached_property
    def test(self) -> list[Example]:
        return read_examples([self.get_path("test")], print_warning)


def create_argument_parser(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the directory that holds labelled/")
    parser.add_argument("--sets", nargs="+", choices=NAMES, default=NAMES)
    return parser


def print_markdown(title: str, columns: Iterable[str], rows: Mapping[str, Iterable[str]]) -> None:
    header = [title, *columns]
    lines = [header, ["---"] * len(header), *([name, *cells] for name, cells in rows.items())]
    print(*(f"| {' | '.join(line)} |" for line in lines), "", sep="\n", flush=True)
