from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Seed:
    """One entry of a seed list."""

    url: str  # trimmed, but not normalized or validated
    category: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)  # the list's other columns, copied to exports
    origin: str = ""  # the file and line, such as "seeds.csv:12"
