import bz2
import gzip
import io
import lzma
import pickle
import random
import tarfile
import zipfile
from pathlib import Path

import pytest
import zstandard

import sitesort
from crawler.errors import InputError
from crawler.inputs.seeds.reader import read_seeds
from crawler.inputs.signatures import detect_format

PAGE = b"<html><title>Cup final</title><p>The striker scored twice. https://a.example/</p></html>"


def build_zip(name):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(name, PAGE)
    return buffer.getvalue()


def build_tar():
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as archive:
        member = tarfile.TarInfo("page.html")
        member.size = len(PAGE)
        archive.addfile(member, io.BytesIO(PAGE))
    return buffer.getvalue()


ARCHIVES = {
    "ZIP": build_zip("page.html"),
    "tar": gzip.compress(build_tar()),
    "bzip2": bz2.compress(PAGE),
    "xz": lzma.compress(PAGE),
    "zstd": zstandard.compress(PAGE),
    "gzip file inside": gzip.compress(gzip.compress(PAGE)),
    "SQLite": b"SQLite format 3\0" + PAGE,
    "pickle": pickle.dumps(PAGE),
    "ARC": b"filedesc://a.arc 0.0.0.0 20200101 text/plain 76\n" + PAGE,
    "MHTML": b"From: <Saved by Blink>\r\nContent-Type: multipart/related;\r\n\r\n" + PAGE,
}
DOCUMENTS = {
    "PDF": b"%PDF-1.7\n" + PAGE,
    "Word": build_zip("word/document.xml"),
    "RTF": b"{\\rtf1 text}",
    "PNG": b"\x89PNG\r\n",
    "binary": random.Random(0).randbytes(5000),
}


@pytest.mark.parametrize("suffix", ["", ".html", ".txt", ".jsonl", ".csv"])
@pytest.mark.parametrize("name", [*ARCHIVES, *DOCUMENTS])
def test_page_input_is_rejected_by_format_name(tmp_path, monkeypatch, name, suffix):
    monkeypatch.chdir(tmp_path)
    (path := Path(f"input{suffix}")).write_bytes((ARCHIVES | DOCUMENTS)[name])
    extraction = sitesort.extract(path)
    is_single_document = name in DOCUMENTS and suffix in ("", ".html", ".txt")
    assert (extraction.status, extraction.text) == ("not-html" if is_single_document else "error", "")
    assert name in extraction.reason


@pytest.mark.parametrize("name", [*ARCHIVES, *DOCUMENTS, "WARC"])
def test_seed_file_is_rejected_by_format_name(tmp_path, name):
    (tmp_path / "seeds.txt").write_bytes((ARCHIVES | DOCUMENTS).get(name, b"WARC/1.0\r\n\r\n" + PAGE))
    with pytest.raises(InputError, match=f"seeds.txt is .*{name}"):
        list(read_seeds(tmp_path / "seeds.txt", pytest.fail))


@pytest.mark.parametrize(
    "start", ["BMW cars", "ID3 tags", "GIF89a is", "MZ bikes", "PAR1 gene", "ORC\nnews", "WARC/1.0 is"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_text_matches_no_signature(start, encoding):
    assert detect_format(f"{start} and متن فارسی".encode(encoding)) is None
