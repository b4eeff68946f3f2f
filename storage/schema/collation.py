"""Alphabetical order of names, as a key that is compared by code point."""

# Code point order differs from Persian alphabetical order for these letters.
_PERSIAN_ORDER = str.maketrans(
    {"پ": "ب\uffff", "چ": "ج\uffff", "ژ": "ز\uffff", "ک": "ك", "گ": "ك\uffff", "و": "ن\uffff", "ي": "ی"}
)


def build_collation_key(name: str) -> str:
    return name.casefold().translate(_PERSIAN_ORDER)
