"""Deleting the pages of a withheld site from the other sites that store them."""

from crawler.listing.analysis.site_analysis import analyze_site
from crawler.listing.directory.directory_model import DirectoryModel
from crawler.listing.directory.exclusions import find_excluded_urls, load_excluded_scopes, load_overlapping_sites
from crawler.listing.search.indexing import reindex_site
from crawler.listing.states.classification_updates import apply_reclassification, map_categories
from storage.database import Connection
from storage.directory.category_mapping import load_category_mapping
from storage.directory.models import load_model_record
from storage.pages.contents import delete_pages, load_contents, save_verdicts
from storage.schema.records import Actor, Site
from storage.sites.updates import update_sites


def purge_overlapping_sites(connection: Connection, model: DirectoryModel, withheld_site: Site) -> None:
    for site in load_overlapping_sites(connection, withheld_site):
        purge_excluded_pages(connection, model, site)


def purge_excluded_pages(connection: Connection, model: DirectoryModel, site: Site) -> None:
    """Delete the pages of `site` that belong to withheld sites, and derive its listing from the remaining ones."""
    urls = find_excluded_urls(connection, site, load_excluded_scopes(connection, site))
    delete_pages(connection, ((site.id, url) for url in urls))
    if not urls or site.model_id is None or not (record := load_model_record(connection)):
        return
    contents = load_contents(connection, site.id)
    analysis = analyze_site(model.load(connection), site.url, contents, current_category=site.verdict.category)
    analysis = map_categories(analysis, load_category_mapping(connection))
    update = apply_reclassification(site, analysis, record.id, replaces_text=True)
    save_verdicts(connection, {site.id: analysis.pages})
    reindex_site(connection, *update_sites(connection, [(site, update)], Actor.MODEL))
