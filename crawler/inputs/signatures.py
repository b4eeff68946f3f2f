"""Identify archive and binary formats by their first bytes, so that an error can name the format."""

import re
from dataclasses import dataclass
from functools import cache

from crawler.errors import InputError
from crawler.messages import CodedMessage


@dataclass(frozen=True)
class FileFormat:
    name: str  # with its indefinite article
    signature: bytes  # a regular expression that matches at the start of the file
    remedy: str = ""  # set for formats that hold many pages or rows; the others are single documents


_UNPACK = "unpack it first"
_CONVERT = "convert it to CSV, JSON Lines or Parquet"
_SAVE_AS_HTML = "save the page as HTML"
_ZIP = rb"PK\x03\x04"

WARC = FileFormat("a WARC file", rb"\s*WARC/\d\.\d+\r?\n", "it is read only as a page input")
PARQUET = FileFormat("a Parquet file", rb"PAR1[\x00-\x1f]", "it is read only as an uncompressed page input")
XLSX = FileFormat("an Excel workbook", _ZIP + rb".*(\[Content_Types\]\.xml|xl/|docProps/)", "name it *.xlsx")
ZIP = FileFormat("a ZIP archive", rb"PK(\x03\x04|\x05\x06|\x07\x08)", _UNPACK)
BINARY = FileFormat("binary data", rb"(?!\xff\xfe|\xfe\xff)([^\0]*\0){3}(?:[^\x01-\x08]*[\x01-\x08]){3}")
# The first match wins. No signature matches ordinary text, such as a line that starts with "BZh" or "ID3".
FORMATS = (
    WARC,
    PARQUET,
    FileFormat("a Word document", _ZIP + rb".*word/(document|_rels|styles)"),
    FileFormat("a PowerPoint presentation", _ZIP + rb".*ppt/(presentation|_rels|slide)"),
    FileFormat("an OpenDocument spreadsheet", _ZIP + rb".*opendocument\.spreadsheet", "save it as .xlsx or CSV"),
    FileFormat("an OpenDocument file", _ZIP + rb".*vnd\.oasis\.opendocument"),
    FileFormat("an EPUB book", _ZIP + rb".*application/epub\+zip"),
    XLSX,
    ZIP,
    FileFormat("a legacy Office file (.xls or .doc)", rb"\xd0\xcf\x11\xe0", "save it as .xlsx or CSV"),
    FileFormat("a tar archive", rb".{257}ustar[\0 ][0 ][0\0]|.{99}\0[0-7 ]{6,7}[\0 ]{1,2}[0-7 ]{6}", _UNPACK),
    FileFormat("a RAR archive", rb"Rar!\x1a\x07", _UNPACK),
    FileFormat("a 7z archive", rb"7z\xbc\xaf\x27\x1c", _UNPACK),
    FileFormat("a gzip file inside a gzip file", rb"\x1f\x8b\x08", _UNPACK),
    FileFormat("a bzip2 file", rb"BZh\d1AY&SY", _UNPACK),
    FileFormat("an xz file", rb"\xfd7zXZ\0", _UNPACK),
    FileFormat("an LZMA file", rb"\x5d\0\0.\0|\x5d\0\0\0[\x01-\x08]|LZIP\x01", _UNPACK),
    FileFormat("a Zstandard (zstd) file", rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18", _UNPACK),
    FileFormat("an LZ4 file", rb"\x04\x22\x4d\x18", _UNPACK),
    FileFormat("a Snappy file", rb"\xff\x06\0\0sNaPpY", _UNPACK),
    FileFormat("a Unix compress (.Z) file", rb"\x1f\x9d", _UNPACK),
    FileFormat("an ARC web archive", rb"filedesc://", "convert it to WARC"),
    FileFormat("a CDX index", rb" CDX [A-Za-z] ", "use the WARC files that it indexes"),
    FileFormat("a ZIM archive", rb"ZIM\x04", _UNPACK),
    FileFormat(
        "an MHTML or MIME file", rb"(?i:([\w-]+:[^\n]*\n([ \t][^\n]*\n)*)*content-type:\s*multipart/)", _SAVE_AS_HTML
    ),
    FileFormat("an mbox mailbox", rb"From \S+ +\w{3} \w{3} [ \d]\d \d\d:\d\d"),
    FileFormat("a binary property list, such as a Safari .webarchive", rb"bplist00", _SAVE_AS_HTML),
    FileFormat("a Firefox jsonlz4 backup", rb"mozLz40\0", "export the bookmarks as HTML"),
    FileFormat("an SQLite database", rb"SQLite format 3\0", _CONVERT),
    FileFormat("an Arrow or Feather file", rb"ARROW1\0|FEA1\0|\xff\xff\xff\xff..\0\0\x10\0", _CONVERT),
    FileFormat("an Avro file", rb"Obj\x01", _CONVERT),
    FileFormat("an ORC file", rb"ORC[\0-\x08\x0b\x0e-\x1f]|ORC\n[\0-\x08]", _CONVERT),
    FileFormat("an HDF5 file", rb"\x89HDF", _CONVERT),
    FileFormat("a NumPy file", rb"\x93NUMPY", _CONVERT),
    FileFormat("a Python pickle", rb"\x80[\x02-\x05]", _CONVERT),
    FileFormat("a PDF document", rb"\s*%PDF-?\d"),
    FileFormat("a PostScript document", rb"%!PS"),
    FileFormat("an RTF document", rb"\{\\rtf"),
    FileFormat("a PNG image", rb"\x89PNG"),
    FileFormat("a JPEG image", rb"\xff\xd8\xff"),
    FileFormat("a GIF image", rb"GIF8[79]a.{0,8}[\0-\x08]"),
    FileFormat("a WebP image", rb"RIFF.{4}WEBP"),
    FileFormat("a TIFF image", rb"II\*\0|MM\0\*"),
    FileFormat("a BMP image", rb"BM.{4}\0{4}"),
    FileFormat("an MP3 file", rb"ID3[\x02-\x04]"),
    FileFormat("an audio or video file", rb"\0\0..ftyp|RIFF.{4}(WAVE|AVI )|OggS\0|fLaC\0|\x1a\x45\xdf\xa3"),
    FileFormat("an executable program", rb"\x7fELF|MZ[\x90\0P]\0|\xcf\xfa\xed\xfe|\0asm"),
    BINARY,
)
_HTML_OR_JSON_START = re.compile(rb'\s*(<[!a-zA-Z]|\[?\s*\{\s*")')


def detect_format(head: bytes) -> FileFormat | None:
    """Return the format of a file that starts with `head`, or None for HTML and other text."""
    match = None if _HTML_OR_JSON_START.match(head) else _compile_signatures().match(head)
    return FORMATS[int(str(match.lastgroup).removeprefix("format"))] if match else None


@cache
def _compile_signatures() -> re.Pattern[bytes]:
    groups = (b"(?P<format%d>%b)" % (index, entry.signature) for index, entry in enumerate(FORMATS))
    return re.compile(b"|".join(groups), re.DOTALL)


def build_format_error(name: str, file_format: FileFormat) -> InputError:
    remedy = f"; {file_format.remedy}" if file_format.remedy else ""
    text = f"{name} is {file_format.name}, which cannot be read here{remedy}."
    return InputError(CodedMessage(text, "unsupported_format", name=name, format=file_format.name))
