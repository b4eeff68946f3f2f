"""The upgrade of sites from schema revision 0001. Verdicts and listing texts stay as they are."""

from collections.abc import Sequence
from dataclasses import replace

from crawler.listing.analysis.adult_content import assess_adult_content
from crawler.listing.analysis.site_classification import tokenize_site
from crawler.listing.directory.directory_model import DirectoryModel
from crawler.listing.directory.exclusions import find_removed_sites, is_withheld
from crawler.listing.purging import purge_excluded_pages, purge_overlapping_sites
from crawler.listing.search.indexing import reindex_site
from storage.database import Connection
from storage.pages.contents import load_positions, save_adult_facts
from storage.schema.records import Actor, Health, Site, SiteUpdate
from storage.sites.updates import load_site, update_sites


def upgrade_sites(connection: Connection, model: DirectoryModel, sites: Sequence[Site]) -> None:
    """Assess, index and publish `sites`, and remove the pages of withheld sites from the sites around them."""
    for site in sites:
        purge_excluded_pages(connection, model, site)
    removed_sites = find_removed_sites(connection, [site.url for site in sites])
    current_sites = [load_site(connection, site.id) for site in sites]
    updates = [(site, _assess_site(connection, site, site.url in removed_sites)) for site in current_sites]
    for site in update_sites(connection, updates, Actor.MODEL):
        if site.health != Health.REMOVED:
            reindex_site(connection, load_site(connection, site.id))
        if is_withheld(site):
            purge_overlapping_sites(connection, model, site)


def _assess_site(connection: Connection, site: Site, is_inside_removed_site: bool) -> SiteUpdate:
    stored = load_positions(connection, site.id)
    listing_text = f"{site.crawled.title}\n{site.crawled.description}"
    assessment = assess_adult_content(tokenize_site(stored), [page for page, _ in stored], listing_text)
    save_adult_facts(connection, site.id, assessment.facts_by_url)
    # Revision 0001 listed a site inside a removed one. Hiding it withholds it, and deletes nothing.
    hidden = site.overrides.hidden or (is_inside_removed_site and site.health != Health.REMOVED)
    return SiteUpdate(
        needs_upgrade=False,
        adult_content_hash=assessment.update_content_hash(site.adult_content_hash, may_clear=False),
        overrides=replace(site.overrides, hidden=hidden),
    )
