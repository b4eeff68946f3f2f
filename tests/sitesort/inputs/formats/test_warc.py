import gzip
import io
import random
import shutil
import subprocess
import zlib

import brotli
import pytest
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

import sitesort
from sitesort.demo import serve_sites
from sitesort.inputs.formats import warc_framing

TITLE, TEXT = "北京新闻", "今天北京下雨了，市民出行请注意安全。"
HTML = f"<html><title>{TITLE}</title><p>{TEXT}</p></html>".encode()


def build_record(url, body=HTML, headers=(), status="200 OK", record_type="response", compress=False, **options):
    writer = WARCWriter(buffer := io.BytesIO(), gzip=compress)
    if record_type == "response":
        headers = list(({"Content-Type": "text/html; charset=utf-8"} | dict(headers)).items())
        options["http_headers"] = StatusAndHeaders(status, headers, "HTTP/1.1")
    writer.write_record(writer.create_warc_record(url, record_type, io.BytesIO(body), len(body), **options))
    return buffer.getvalue()


def encode_chunked(body):
    return b"5\r\n%b\r\n%x\r\n%b\r\n0\r\n\r\n" % (body[:5], len(body) - 5, body[5:])


@pytest.fixture
def read_warc(tmp_path):
    def read_warc(content, name="pages.warc", **options):
        (tmp_path / name).write_bytes(content)
        return list(sitesort.extract_many(tmp_path / name, **options))

    return read_warc


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ({"Content-Encoding": "gzip"}, gzip.compress(HTML)),
        ({"Content-Encoding": "br"}, brotli.compress(HTML)),
        ({"Content-Encoding": "deflate"}, zlib.compress(HTML)),
        ({"Content-Encoding": "deflate"}, zlib.compress(HTML, wbits=-15)),
        ({"Content-Encoding": "gzip", "Transfer-Encoding": "chunked"}, encode_chunked(gzip.compress(HTML))),
        ({"Content-Encoding": "gzip", "Transfer-Encoding": "chunked"}, gzip.compress(HTML)),
        ({"Content-Encoding": "gzip", "Transfer-Encoding": "chunked"}, HTML),
        ({"Content-Encoding": "utf-8"}, HTML),
        ({"Content-Type": "text/html; charset=gbk"}, b"<meta charset=utf-8>" + HTML.decode().encode("gbk")),
        ({"X-Robots-Tag": "noindex"}, HTML),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else "+".join(value.values()),
)
def test_response_is_decoded(read_warc, headers, body):
    [page] = read_warc(build_record("https://a.example/", body, headers))
    assert (page.id, page.status, page.title, page.text) == ("https://a.example/", "ok", TITLE, TEXT)


@pytest.mark.parametrize(
    ("status", "headers", "body", "expected"),
    [
        ("404 Not Found", {}, HTML, "not-found"),
        ("301 Moved", {"Location": "/new"}, HTML, "redirect"),
        ("500 Error", {}, HTML, "error"),
        ("200 OK", {"Content-Type": "image/png"}, b"\x89PNG", "not-html"),
        ("200 OK", {"Content-Encoding": "gzip"}, gzip.compress(b" " * 11_000_000, 1), "too-large"),
        ("200 OK", {"Content-Encoding": "gzip"}, gzip.compress(HTML)[:10] + b"\xff" * 50, "error"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_response_status_matches_crawl(read_warc, status, headers, body, expected):
    [page] = read_warc(build_record("https://a.example/", body, headers, status))
    assert (page.id, page.status) == ("https://a.example/", expected)


def test_wet_record_starts_with_title(read_warc):
    text = f"{TITLE}\n{TEXT}\n".encode()
    record = build_record("https://a.example/", text, record_type="conversion", warc_content_type="text/plain")
    [page] = read_warc(gzip.compress(record), "pages.warc.wet.gz")
    assert (page.title, page.language) == (TITLE, "zh") and TEXT in page.text


def test_warc_headers_are_columns(read_warc):
    record = build_record("https://a.example/", warc_headers_dict={"WARC-Record-ID": "<urn:7>", "X-Batch": "3"})
    [page] = read_warc(record, "no-suffix", columns={"id": "warc-record-id"}, keep=["url", "X-Batch"])
    assert (page.id, page.columns) == ("<urn:7>", {"url": "https://a.example/", "X-Batch": "3"})


def test_page_that_quotes_a_record_is_one_page(read_warc):
    assert len(read_warc(build_record("https://a.example/", HTML + build_record("https://b.example/")))) == 1


RECORD_DAMAGE = {
    "version": lambda record: b"XXXX" + record[4:],
    "no length": lambda record: record.replace(b"Content-Length", b"Content-Size"),
    "long length": lambda record: record.replace(b"Content-Length: ", b"Content-Length: 1"),
    "huge length": lambda record: record.replace(b"Content-Length: ", b"Content-Length: 9999999"),
    "short length": lambda record: record.replace(b"</html>", b"</html> surplus"),
    "cut header": lambda record: record[:60],
    "cut block": lambda record: record[:-30],
}
MEMBER_DAMAGE = {
    "signature": lambda member: b"XX" + member[2:],
    "zeros": lambda member: member[:40] + bytes(30) + member[70:],
    "checksum": lambda member: member[:-8] + bytes(8),
    "cut": lambda member: member[:-50],
}


def assert_only_record_lost(pages, damaged_index):
    expected = [f"https://a.example/{index}" if index != damaged_index else None for index in range(4)]
    assert [page.id if page.status == "ok" else None for page in pages] == expected


@pytest.mark.parametrize("index", [0, 1, 3])
@pytest.mark.parametrize("compression", ["none", "per record", "whole file"])
@pytest.mark.parametrize("damage", RECORD_DAMAGE)
def test_damaged_record_affects_only_itself(read_warc, damage, compression, index):
    records = [build_record(f"https://a.example/{number}") for number in range(4)]
    records[index] = RECORD_DAMAGE[damage](records[index])
    content = b"".join(map(gzip.compress, records) if compression == "per record" else records)
    assert_only_record_lost(read_warc(gzip.compress(content) if compression == "whole file" else content), index)


@pytest.mark.parametrize("index", [0, 1, 3])
@pytest.mark.parametrize("damage", MEMBER_DAMAGE)
def test_damaged_gzip_member_affects_only_itself(read_warc, damage, index):
    members = [build_record(f"https://a.example/{number}", compress=True) for number in range(4)]
    members[index] = MEMBER_DAMAGE[damage](members[index])
    assert_only_record_lost(read_warc(b"".join(members), "pages.warc.gz"), index)


@pytest.mark.parametrize("compress", [False, True])
def test_framing_is_independent_of_buffer_boundaries(monkeypatch, compress):
    generator = random.Random(0)
    records = [build_record("https://a.example/", generator.randbytes(generator.randrange(900))) for _ in range(20)]
    content = b"".join(map(gzip.compress, records) if compress else records)
    for _ in range(20):
        monkeypatch.setattr(warc_framing, "READ_BYTES", generator.randrange(1, 700))
        monkeypatch.setattr(warc_framing, "MAX_OUTPUT_BYTES", generator.randrange(1, 700))
        assert list(warc_framing.split_records(io.BytesIO(content))) == [record[:-4] for record in records]


@pytest.mark.skipif(not shutil.which("wget"), reason="wget is not installed")
def test_wget_archive_gives_a_row_per_response(tmp_path):
    with serve_sites() as urls:
        command = ["wget", "--no-config", "--no-proxy", "-q", "--warc-file=pages", "-O", "out", *urls[:2]]
        subprocess.run(command, cwd=tmp_path, check=True)
    results = sitesort.classify_many(tmp_path / "pages.warc.gz")
    assert [(result.id, result.category.split("/")[0]) for result in results] == [
        (urls[0], "computers"),
        (urls[1], "food"),
    ]
