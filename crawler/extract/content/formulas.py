"""Removal of the TeX source that a page leaves for a script to typeset."""

import re

from crawler.extract.text import clean_text

# Prices and regular expressions use the same delimiters, so a formula must also contain TeX syntax.
DELIMITED_SOURCE = re.compile(
    r"\$\$[^$]{1,2000}\$\$|\$[^$\s][^$]{0,500}(?<!\s)\$(?!\w)|\\\(.{1,2000}?\\\)|\\\[.{1,2000}?\\\]"
    r"|\\begin\{(\w+\*?)\}.{1,4000}?\\end\{\1\}|\{\\displaystyle\s.*\}"
)
TEX_SYNTAX = re.compile(r"\\[a-zA-Z]{2}|\w[_^][\w{]|^(?:\$\$|\\[(\[])[\w\s=+<>()/,-]+(?:\$\$|\\[)\]])$")


def remove_formulas(line: str) -> str:
    return clean_text(DELIMITED_SOURCE.sub(lambda source: " " if TEX_SYNTAX.search(source[0]) else source[0], line))
