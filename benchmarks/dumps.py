"""Generates dumps of small pages, and writes them in each input format."""

import csv
import gzip
import json
from collections.abc import Iterable, Iterator
from html import escape
from io import BytesIO
from itertools import islice
from pathlib import Path

PAGES_PER_SITE = 20
TEXT_COUNT = 9973  # a prime, so that few sites repeat another's pages
PARAGRAPH_COUNT, PARAGRAPH_LENGTH = 3, 250
PAGE_TEMPLATE = (
    '<!doctype html><html><head><title>{title} | Site {site}</title></head><body><nav><a href="/">Home</a> '
    '<a href="/1.html">News</a></nav><main><h1>{title}</h1>{paragraphs}</main><footer>© Site {site}</footer></html>'
)

Record = dict[str, str]


def generate_small_pages(data: Path, page_count: int) -> Iterator[Record]:
    """Yield pages of about 1 KB of real text in ten languages. Consecutive pages belong to different sites."""
    with gzip.open(data / "web" / "unlabelled-crawl.jsonl.gz") as lines:
        texts = [(row.get("title"), row["text"].splitlines()) for row in map(json.loads, islice(lines, TEXT_COUNT))]
    for index in range(page_count):
        page, site = divmod(index, page_count // PAGES_PER_SITE)
        title, lines = texts[(site * PAGES_PER_SITE + page) % len(texts)]
        paragraphs = [line[:PARAGRAPH_LENGTH] for line in sorted(lines, key=len, reverse=True)[:PARAGRAPH_COUNT]]
        title = title or paragraphs[0][:40]
        markup = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
        yield {
            "url": f"https://site{site}.example/{f'{page}.html' if page else ''}",
            "html": PAGE_TEMPLATE.format(title=escape(title), site=site, paragraphs=markup),
            "text": "\n".join([title, *paragraphs]),
        }


def write_json_lines(records: Iterable[Record], path: Path) -> None:
    with gzip.open(path, "wt", 1, "utf-8") as file:
        file.writelines(json.dumps(_select_html(record), ensure_ascii=False) + "\n" for record in records)


def write_csv(records: Iterable[Record], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, ["url", "html"])
        writer.writeheader()
        writer.writerows(map(_select_html, records))


def write_workbook(records: Iterable[Record], path: Path) -> None:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.append(["url", "html"])
    for record in records:
        sheet.append([record["url"], ILLEGAL_CHARACTERS_RE.sub("", record["html"])])
    workbook.save(path)


def write_parquet(records: Iterable[Record], path: Path) -> None:
    from pyarrow import Table, parquet

    parquet.write_table(Table.from_pylist(list(map(_select_html, records))), path)


def write_warc(records: Iterable[Record], path: Path) -> None:
    from warcio import StatusAndHeaders, WARCWriter

    with path.open("wb") as file:
        writer = WARCWriter(file)
        for record in records:
            headers = StatusAndHeaders("200 OK", [("Content-Type", "text/html; charset=utf-8")], "HTTP/1.1")
            body = record["html"].encode()
            writer.write_record(
                writer.create_warc_record(record["url"], "response", BytesIO(body), len(body), http_headers=headers)
            )


def write_wet(records: Iterable[Record], path: Path) -> None:
    from warcio import WARCWriter

    with path.open("wb") as file:
        writer = WARCWriter(file)
        for record in records:
            body = record["text"].encode()
            writer.write_record(
                writer.create_warc_record(record["url"], "conversion", BytesIO(body), len(body), "text/plain")
            )


def write_html_files(records: Iterable[Record], path: Path) -> None:
    path.mkdir()
    for index, record in enumerate(records):
        (path / f"{index}.html").write_text(record["html"], "utf-8")


def _select_html(record: Record) -> Record:
    return {"url": record["url"], "html": record["html"]}


WRITERS = {
    "pages.jsonl.gz": write_json_lines,
    "pages.csv": write_csv,
    "pages.xlsx": write_workbook,
    "pages.parquet": write_parquet,
    "pages.warc.gz": write_warc,
    "pages.wet.gz": write_wet,
    "pages-directory": write_html_files,
}
