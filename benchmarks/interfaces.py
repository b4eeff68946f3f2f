"""Times the Python API, each input format, `--by-site`, `import`, training, and the commands on a whole directory."""

import gzip
import json
import random
import sys
import tempfile
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

from corpora import print_markdown
from dumps import WRITERS, generate_small_pages, write_json_lines
from processes import SITESORT, Measurement, measure_command, measure_crawl
from speed import load_real_pages
from webserver import MockWeb, serve_sites

import sitesort
from classifier.training.trainer import METHODS
from sitesort.item_pipeline import ClassificationPipeline

CORPORA = {"English HTML": "dmoz", "Chinese text": "sogou", "Persian text": "isna"}
SITE_COUNTS = (20, 200)
TRAINING_PAGE_COUNTS = (450, 4500)
MEASUREMENT_COLUMNS = ("Seconds", "CPU seconds", "Pages/s", "Peak MB")


def load_records(data: Path, name: str, count: int) -> list[dict]:
    with gzip.open(data / "labelled" / f"{name}.jsonl.gz") as lines:
        return list(map(json.loads, islice(lines, count)))


def measure_milliseconds(page_count: int, function: Callable[[], object]) -> str:
    start_time = time.perf_counter()
    function()
    return f"{1000 * (time.perf_counter() - start_time) / page_count:.1f}"


def measure_api(pages: Sequence[dict], model: sitesort.Model | str) -> list[str]:
    pipeline, sample = ClassificationPipeline(model), pages[:100]
    sitesort.classify(pages[0], model)
    return [
        measure_milliseconds(len(sample), lambda: [sitesort.classify(page, model) for page in sample]),
        measure_milliseconds(len(pages), lambda: list(sitesort.classify_many(pages, model))),
        measure_milliseconds(len(sample), lambda: [pipeline.process_item(dict(page)) for page in sample]),
    ]


def benchmark_python(arguments: Namespace, directory: Path) -> None:
    data = arguments.data
    rows = {
        f"web, {name}": measure_api(load_records(data, f"{corpus}-test", 800), "web")
        for name, corpus in CORPORA.items()
    }
    training_pages, pages = load_records(data, "isna-train", 1000), load_records(data, "isna-test", 800)
    rows |= {
        f"{method}, Persian text": measure_api(pages, sitesort.train(training_pages, method)) for method in METHODS
    }
    print_markdown("Python, ms a page", ["classify", "classify_many", "item pipeline"], rows)


def format_measurement(measurement: Measurement, page_count: int) -> list[str]:
    seconds, cpu_seconds = measurement.seconds, measurement.cpu_seconds
    return [f"{seconds:.1f}", f"{cpu_seconds:.1f}", f"{page_count / seconds:,.0f}", f"{measurement.megabytes:.0f}"]


def benchmark_formats(arguments: Namespace, directory: Path) -> None:
    for page_count in arguments.format_pages:
        (dump_directory := directory / str(page_count)).mkdir()
        records, rows = list(generate_small_pages(arguments.data, page_count)), {}
        for name, write_records in WRITERS.items():
            write_records(records, dump_directory / name)
        jobs = [*((name, "results.jsonl") for name in WRITERS), ("pages.parquet", "results.parquet")]
        for name, output in jobs:
            measurement = measure_command(*SITESORT, "classify", dump_directory / name, "-o", directory / output)
            rows[f"{name} to {output}"] = format_measurement(measurement, page_count)
        print_markdown(f"classify, {page_count:,} small pages", MEASUREMENT_COLUMNS, rows)


def benchmark_sites(arguments: Namespace, directory: Path) -> None:
    for page_count in arguments.site_pages:
        dump, db = directory / "dump.jsonl.gz", directory / f"imported-{page_count}.db"
        write_json_lines(generate_small_pages(arguments.data, page_count), dump)
        commands = {
            "classify --by-site": ["classify", dump, "--by-site", "-o", directory / "sites.jsonl"],
            "import": ["import", dump, "--db", db],
            "import again, nothing new": ["import", dump, "--db", db],
        }
        rows = {
            name: format_measurement(measure_command(*SITESORT, *command), page_count)
            for name, command in commands.items()
        }
        print_markdown(f"{page_count:,} small pages, 20 a site", MEASUREMENT_COLUMNS, rows)


def measure_directory_commands(pages: list[bytes], site_count: int, directory: Path) -> dict[str, Measurement]:
    db, seeds = directory / f"{site_count}.db", directory / "seeds.txt"
    with serve_sites(MockWeb(pages, site_count)) as urls:
        seeds.write_text("\n".join(urls))
        arguments = [f"-aseeds={seeds}", f"-adb={db}.scrapy", "-aallow_private=1", "-adelay=0", f"-O{db}.jsonl"]
        measurements = {
            "crawl": measure_crawl(db, urls, "--delay", 0),
            "scrapy crawl (one process)": measure_command(sys.executable, "-m", "scrapy", "crawl", "sites", *arguments),
            "crawl, nothing due": measure_crawl(db, []),
        }
    commands = {
        "explain --db": ["explain", urls[0]],
        "label": ["label", urls[0], "sports"],
        "train --db": ["train", "-o", f"{db}.model"],
        "export html": ["export", "html", "-o", f"{db}.html"],
        "export pages --text": ["export", "pages", "--text"],
        "search world": ["search", "world"],
        "status": ["status"],
        "reclassify --model clc": ["reclassify", "--model", "clc"],
    }
    return measurements | {name: measure_command(*SITESORT, *command, "--db", db) for name, command in commands.items()}


def benchmark_commands(arguments: Namespace, directory: Path) -> None:
    pages = load_real_pages(arguments.data)
    columns = [measure_directory_commands(pages, site_count, directory) for site_count in SITE_COUNTS]
    print_seconds([f"{site_count} sites" for site_count in SITE_COUNTS], columns)


def measure_training_commands(records: Sequence[dict], directory: Path) -> dict[str, Measurement]:
    """The explained page has 20 characters of text for each training page."""
    corpus, model, page = (directory / f"{len(records)}.{suffix}" for suffix in ("jsonl", "model", "txt"))
    corpus.write_text("\n".join(map(json.dumps, records)))
    texts = (sitesort.extract(record).text for record in records[:200])
    page.write_text("\n".join(texts)[: 20 * len(records)], "utf-8")
    commands = {
        "train": ["train", corpus, "-o", model],
        "evaluate": ["evaluate", corpus, "--model", model],
        "evaluate --cross-validate fuzzy": ["evaluate", corpus, "--cross-validate", "fuzzy"],
        "extract": ["extract", corpus, "--format", "jsonl"],
        "explain, one page of 9 or 90 KB of text": ["explain", page],
    }
    return {name: measure_command(*SITESORT, *command) for name, command in commands.items()}


def benchmark_training(arguments: Namespace, directory: Path) -> None:
    records = load_records(arguments.data, "dmoz-train", max(TRAINING_PAGE_COUNTS))
    random.Random(0).shuffle(records)
    columns = [measure_training_commands(records[:page_count], directory) for page_count in TRAINING_PAGE_COUNTS]
    print_seconds([f"{page_count:,} pages" for page_count in TRAINING_PAGE_COUNTS], columns)


def print_seconds(titles: list[str], columns: Sequence[dict[str, Measurement]]) -> None:
    rows = {
        name: [f"{column[name].seconds:.1f} s, {column[name].megabytes:.0f} MB" for column in columns]
        for name in columns[0]
    }
    print_markdown("Command", titles, rows)


JOBS = {
    "python": benchmark_python,
    "formats": benchmark_formats,
    "sites": benchmark_sites,
    "commands": benchmark_commands,
    "training": benchmark_training,
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory that holds pages/, labelled/ and web/")
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=list(JOBS))
    parser.add_argument("--format-pages", nargs="+", type=int, default=[2_000, 20_000], metavar="N")
    parser.add_argument("--site-pages", nargs="+", type=int, default=[10_000, 100_000], metavar="N")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        for job in arguments.jobs:
            JOBS[job](arguments, Path(directory))


if __name__ == "__main__":
    main()
