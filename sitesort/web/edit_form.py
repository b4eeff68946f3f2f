"""The forms that edit a site: their fields, and what is shown again when an edit is refused."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from crawler.errors import InputError
from crawler.listing.states.edits import Edit
from sitesort.directory.editing import StaleVersionError
from sitesort.web.context import RequestContext

Action = Literal[
    "accept", "move", "add", "remove", "reset", "hide", "unhide", "feature", "unfeature", "mark-adult", "clear-adult",
    "set-kind", "edit-text", "approve", "undo",
]  # fmt: skip


class Difference(NamedTuple):
    field: str
    shown_value: Any  # None if the form did not carry it
    current_value: Any


@dataclass(frozen=True)
class FormState:
    """Typed values and errors by input name, corrections for a mistyped category, and a stale version's differences."""

    values: Mapping[str, str] = field(default_factory=dict)
    errors: Mapping[str, str] = field(default_factory=dict)
    corrections: Sequence[str] = ()
    differences: Sequence[Difference] | None = None


class EditForm(BaseModel):
    """One action. `version` and the `shown_` fields describe the site as the editor saw it."""

    action: Action
    version: str
    category: str = ""
    kind: str = ""
    title: str = ""
    description: str = ""
    shown_title: str = ""
    shown_description: str = ""
    shown_category: list[str] = []

    def get_changed_texts(self) -> dict[str, str]:
        """Return the text fields that the editor changed, so that the others follow later crawls and edits."""
        if self.action != "edit-text":
            return {}
        pairs = {"title": (self.title, self.shown_title), "description": (self.description, self.shown_description)}
        return {name: text for name, (text, shown) in pairs.items() if text.split() != shown.split()}

    def build_edit(self) -> Edit:
        arguments: dict[str, Mapping[str, Any]] = {
            "accept": {"accept": True},
            "approve": {"approve": True},
            "move": {"categories": [self.category]},
            "add": {"add": [self.category]},
            "remove": {"remove": [self.category]},
            "reset": {"reset": True},
            "hide": {"hidden": True},
            "unhide": {"hidden": False},
            "feature": {"featured": True},
            "unfeature": {"featured": False},
            "mark-adult": {"adult": True},
            "clear-adult": {"adult": False},
            "set-kind": {"kind": self.kind},
            "edit-text": self.get_changed_texts(),
        }
        return Edit(version=self.version, **arguments[self.action])

    def build_state(self, context: RequestContext, error: InputError) -> FormState:
        """Return the state in which to show the forms again after `error`."""
        has_category_input = self.action in ("move", "add")
        values = {str(self.action): self.category} if has_category_input else self.get_changed_texts()
        if isinstance(error, StaleVersionError):
            shown = {
                "title": self.shown_title,
                "description": self.shown_description,
                "categories": self.shown_category,
            }
            differences = [Difference(name, shown.get(name), value) for name, value in error.differences.items()]
            return FormState(values, differences=differences)
        if has_category_input and not context.catalog.taxonomy.find(self.category):
            errors = {str(self.action): context.translator.format_error(error)}
            return FormState(values, errors, context.catalog.taxonomy.suggest(self.category))
        [(name, message)] = context.format_field_error(error).items()
        return FormState(values, {name if name in values else "": message})
