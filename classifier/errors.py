from collections.abc import Iterable


class ClassifierError(ValueError):
    """An invalid model, taxonomy or training set. The message is one sentence for the user."""


def format_suggestion(unknown_name: str, known_names: Iterable[str]) -> str:
    """Return the end of an error message: "; did you mean X?" if a known name is similar, otherwise "."."""
    from difflib import get_close_matches

    matches = get_close_matches(unknown_name, known_names, n=1)
    return f"; did you mean {matches[0]}?" if matches else "."
