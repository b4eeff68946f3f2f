"""The owner's changes to the category tree. They are applied again whenever a model is installed."""

from sqlalchemy import JSON, Boolean, Column, Integer, Table

from storage.schema.columns import SanitizedText
from storage.schema.tables import metadata

# `storage.directory.categories.CategoryOverrides` describes the columns.
category_overrides = Table(
    "category_overrides",
    metadata,
    Column("id", SanitizedText, primary_key=True),
    Column("names", JSON, nullable=False),
    Column("descriptions", JSON, nullable=False),
    Column("keywords", JSON, nullable=False),
    Column("former_names", JSON, nullable=False),
    Column("position", Integer, nullable=False),
    Column("is_custom", Boolean, nullable=False),
)

# A row for each category that was moved, merged or deleted.
category_redirects = Table(
    "category_redirects",
    metadata,
    Column("source", SanitizedText, primary_key=True),
    Column("target", SanitizedText),  # NULL if it was deleted with its top-level ancestor
    Column("names", JSON, nullable=False),  # all that it had, since a seed file may still use one
)
