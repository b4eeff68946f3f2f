"""Previews a reclassification without changing the directory."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from classifier.model import Model
from classifier.modelfile import deserialize_model, load_model
from crawler.config.options import Threshold
from crawler.listing.analysis.site_classification import StoredPages, build_stored_verdict, classify_site
from crawler.listing.directory.directory_model import load_threshold
from sitesort.inputs.parallel import map_ordered
from storage.database import Connection, Database
from storage.directory.category_mapping import CategoryMapping, load_category_mapping
from storage.directory.models import load_model_content
from storage.directory.selection import Selection, stream_sites
from storage.pages.contents import load_positions
from storage.schema.records import Site


@dataclass(frozen=True, slots=True)
class CategoryChange:
    id: int
    url: str
    before: str | None
    after: str | None


def preview_category_changes(
    database: Database, model_name: str | None, threshold: Threshold | None
) -> Iterator[CategoryChange]:
    """Yield the sites whose category would change. None keeps the directory's model or threshold.

    Categories from editors and seeds never change.
    """
    with database.open_connection() as connection:
        classify = partial(
            _classify_sites, _load_model(connection, model_name, threshold), load_category_mapping(connection)
        )
        sites = (site for site in stream_sites(connection, Selection()) if site.model_id)
        stored = ((site, load_positions(connection, site.id)) for site in sites if site.assigned_categories is None)
        changes = map_ordered(classify, stored, lambda item, _: _build_change(item[0], None))
        yield from (change for change in changes if change.before != change.after)


def _load_model(connection: Connection, name: str | None, threshold: Threshold | None) -> Model:
    model = load_model(name) if name else deserialize_model(load_model_content(connection))
    threshold = load_threshold(connection) if threshold is None else threshold
    return model if threshold is None or threshold == "default" else replace(model, threshold=threshold)


def _classify_sites(
    model: Model, mapping: CategoryMapping, sites: Sequence[tuple[Site, StoredPages]]
) -> list[CategoryChange]:
    verdicts = ((site, build_stored_verdict(classify_site(model, pages).verdict)) for site, pages in sites)
    return [_build_change(site, mapping.map_verdict(verdict).category) for site, verdict in verdicts]


def _build_change(site: Site, category: str | None) -> CategoryChange:
    return CategoryChange(site.id, site.url, site.category, category)
