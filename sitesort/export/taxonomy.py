"""Export of the directory's categories as a YAML taxonomy, from which `sitesort train --taxonomy` builds a model."""

from collections.abc import Container
from typing import Any

import yaml

from classifier.modelfile import load_model
from classifier.taxonomy.yaml_file import SCHEMES
from crawler.config.options import DEFAULT_DB
from sitesort.directory.catalog import Catalog, open_catalog
from storage.database import Location
from storage.schema.category_paths import ROOT_CATEGORY


def export_taxonomy(db: Location = DEFAULT_DB) -> str:
    """Return the categories as YAML, in display order. Those that stand for topics of `web` inherit their words."""
    with open_catalog(db) as (_, catalog):
        records = _build_records(catalog, ROOT_CATEGORY, load_model("web").taxonomy.index)
    return yaml.safe_dump(
        {"categories": records}, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120
    )


def _build_records(catalog: Catalog, parent_id: str, web_ids: Container[str]) -> list[dict[str, Any]]:
    return [_build_record(catalog, category_id, web_ids) for category_id in catalog.list_children(parent_id)]


def _build_record(catalog: Catalog, category_id: str, web_ids: Container[str]) -> dict[str, Any]:
    category, overrides = catalog[category_id], catalog.taxonomy.get_overrides(category_id)
    fields = {
        "id": category_id.rpartition("/")[2],
        "name": dict(category.names),
        "description": dict(overrides.descriptions),
        "keywords": list(overrides.keywords),
        "inherit": [source_id for source_id in catalog.taxonomy.list_sources(category_id) if source_id in web_ids],
        **{scheme: list(names) for scheme, names in catalog.get_mappings(category_id).items() if scheme in SCHEMES},
        "children": _build_records(catalog, category_id, web_ids),
    }
    return {name: value for name, value in fields.items() if value}
