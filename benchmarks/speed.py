"""Times sitesort beside a tuned and a stock stack: whole processes, the same real pages, in alternating runs."""

import gzip
import json
import random
import re
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import count, cycle, islice
from pathlib import Path

from corpora import print_markdown
from processes import SITESORT, Measurement, measure_command, measure_crawl
from webserver import MockWeb, serve_sites

from crawler.extract import extract_html

PEERS = {name: [sys.executable, Path(__file__).with_name(f"peer_{name}.py")] for name in ("tuned", "stock")}
COLUMNS = ["Seconds", "Pages/s", "CPU ms a page", "Peak MB", "Pages a second", "Pages a CPU second"]
CLASSIFY_PAGE_COUNT = 3108
PAGES_PER_SITE = 20
MAX_REPEATED_SECONDS = 60

Row = tuple[str, list[str]]


def load_real_pages(data: Path) -> list[bytes]:
    """Return pages as UTF-8, without those that cannot be an entry page or would lead a crawler to another host."""
    pages = []
    for name in ("articles", "chinese"):
        with gzip.open(data / "pages" / f"{name}.jsonl.gz") as lines:
            for row in map(json.loads, lines):
                html = re.sub(r"(?i)(<meta[^>]*charset=[\"']?)[\w-]+", r"\1utf-8", row["html"])
                pages.append(html.encode(errors="replace"))
    pages = list(filter(_is_crawlable, pages))
    random.Random(0).shuffle(pages)
    return pages


def _is_crawlable(html: bytes) -> bool:
    page = extract_html(html + b'<a href="/probe">a</a>', "http://127.0.0.1/", crawled=True)
    return page.status == "ok" and "http://127.0.0.1/probe" in page.links and not page.frames


class Benchmark:
    def __init__(self, data: Path, directory: Path, peers: Sequence[str], repeat_count: int, site_count: int) -> None:
        self.data, self.directory, self.peers = data, directory, peers
        self.repeat_count, self.site_count = repeat_count, site_count
        self.train_corpus, self.test_corpus = (
            data / "labelled" / f"dmoz-{part}.jsonl.gz" for part in ("train", "test")
        )
        self.database_paths = (directory / f"{number}.db" for number in count())

    @cached_property
    def pages(self) -> list[bytes]:
        pages = load_real_pages(self.data)
        print(f"{len(pages)} real pages, of {sum(map(len, pages)) / len(pages) / 1000:.0f} KB on average\n")
        return pages

    def measure_crawl(self) -> Iterator[Row]:
        recrawls: list[Measurement] = []

        def crawl(name: str) -> Measurement:
            db = next(self.database_paths)
            with serve_sites(MockWeb(self.pages, self.site_count, PAGES_PER_SITE)) as urls:
                if name in PEERS:
                    return measure_command(*PEERS[name], "crawl", self._get_model(name), db, *urls)
                measurement = measure_crawl(db, urls, "--delay", 0)
                if not recrawls:
                    recrawls.append(measure_crawl(db, [], "--delay", 0, "--force"))
                return measurement

        results, page_count = self._compare(crawl, self.peers), self.site_count * PAGES_PER_SITE
        assert {json.loads(result.output)["pages"] for result in results.values()} == {page_count}
        yield from _build_rows("crawl", results, page_count)
        yield from _build_rows("crawl --force, all 304", {"sitesort": recrawls[0]}, page_count)

    def measure_classify(self) -> Iterator[Row]:
        path = self.directory / "pages.jsonl.gz"
        with gzip.open(path, "wt", compresslevel=6, encoding="utf-8") as file:
            for page in islice(cycle(self.pages), CLASSIFY_PAGE_COUNT):
                print(json.dumps({"html": page.decode()}, ensure_ascii=False), file=file)
        yield from self._compare_classify("classify", path, CLASSIFY_PAGE_COUNT)

    def measure_one_page(self) -> Iterator[Row]:
        pages = sorted((page for page in self.pages if not re.search("[\u4e00-\u9fff]", page.decode())), key=len)
        (path := self.directory / "page.html").write_bytes(pages[len(pages) // 2])
        yield from self._compare_classify("classify one page", path, 1)

    def measure_train(self) -> Iterator[Row]:
        def train_and_evaluate(name: str) -> Measurement:
            model = self.directory / f"trained-{name}.model"
            if name in PEERS:
                train = measure_command(*PEERS[name], "train", model, self.train_corpus)
                evaluate = measure_command(*PEERS[name], "evaluate", model, self.test_corpus)
            else:
                train = measure_command(*SITESORT, "train", self.train_corpus, "-o", model)
                evaluate = measure_command(*SITESORT, "evaluate", self.test_corpus, "--model", model)
            seconds, cpu_seconds = train.seconds + evaluate.seconds, train.cpu_seconds + evaluate.cpu_seconds
            return Measurement(seconds, cpu_seconds, max(train.megabytes, evaluate.megabytes), "")

        corpora = (gzip.decompress(path.read_bytes()) for path in (self.train_corpus, self.test_corpus))
        page_count = sum(corpus.count(b"\n") for corpus in corpora)
        yield from _build_rows("train + evaluate", self._compare(train_and_evaluate, ["stock"]), page_count)

    def _compare_classify(self, job: str, path: Path, page_count: int) -> Iterator[Row]:
        results = self._compare(partial(self._classify, path), self.peers)
        assert {len(result.output.splitlines()) for result in results.values()} == {page_count}
        yield from _build_rows(job, results, page_count)

    def _classify(self, path: Path, name: str) -> Measurement:
        if name in PEERS:
            return measure_command(*PEERS[name], "classify", self._get_model(name), path)
        return measure_command(*SITESORT, "classify", path, "--format", "jsonl")

    def _compare(self, run: Callable[[str], Measurement], peers: Sequence[str]) -> dict[str, Measurement]:
        """Run sitesort and the peers alternately, and return the fastest run of each. Slow runs are not repeated."""
        runs: dict[str, list[Measurement]] = {name: [] for name in ("sitesort", *peers)}
        for _ in range(self.repeat_count):
            for name, results in runs.items():
                if not results or results[0].seconds < MAX_REPEATED_SECONDS:
                    results.append(run(name))
        return {name: min(results, key=lambda result: result.seconds) for name, results in runs.items()}

    def _get_model(self, peer: str) -> Path:
        if not (path := self.directory / f"{peer}.model").exists():
            measure_command(*PEERS[peer], "train", path, self.train_corpus)
        return path


def _build_rows(job: str, results: dict[str, Measurement], page_count: int) -> Iterator[Row]:
    """A peer's row ends with sitesort's speed as a multiple of that peer's, by wall time and by CPU time."""
    own = results["sitesort"]
    for name, result in results.items():
        rate, cpu_milliseconds = page_count / result.seconds, 1000 * result.cpu_seconds / page_count
        figures = [f"{result.seconds:.2f}", f"{rate:.0f}", f"{cpu_milliseconds:.1f}", f"{result.megabytes:.0f}"]
        ratios = [f"{result.seconds / own.seconds:.2f} ×", f"{result.cpu_seconds / own.cpu_seconds:.2f} ×"]
        yield f"{job}: {name}", [*figures, *(ratios if name in PEERS else ["", ""])]


def main() -> None:
    default_jobs = ["classify", "one_page", "crawl"]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory that contains pages/ and labelled/")
    parser.add_argument("--jobs", nargs="+", choices=[*default_jobs, "train"], default=default_jobs)
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=["tuned"])
    parser.add_argument("--repeats", type=int, default=2)
    parser.add_argument("--sites", type=int, default=200, help="the number of sites to crawl")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        benchmark = Benchmark(arguments.data, Path(directory), arguments.peers, arguments.repeats, arguments.sites)
        rows = dict(row for job in arguments.jobs for row in getattr(benchmark, f"measure_{job}")())
    print_markdown("Job", COLUMNS, rows)


if __name__ == "__main__":
    main()
