"""Opening a directory, including the part of an upgrade that needs the tokenizer and so cannot be a migration."""

import logging

from storage.database import Database, Location
from storage.sites.registry import load_sites_needing_upgrade

UPGRADE_BATCH_SIZE = 50

log = logging.getLogger("sitesort")


def open_directory(location: Location, *, create: bool = False) -> Database:
    """Open and migrate a directory, and upgrade any sites that an earlier release wrote.

    Each batch is committed, so an interrupted upgrade resumes. A site is invisible until it is upgraded.
    """
    database = Database(location, create=create)
    try:
        with database.open_connection() as connection:
            needs_upgrade = bool(load_sites_needing_upgrade(connection, 1))
        if needs_upgrade:
            _upgrade_all_sites(database)
    except BaseException:
        database.close()
        raise
    return database


def _upgrade_all_sites(database: Database) -> None:
    # These load NumPy and the tokenizer, which most commands do not need.
    from crawler.listing.directory.directory_model import DirectoryModel
    from crawler.listing.site_upgrade import upgrade_sites

    model, site_count = DirectoryModel(database), 0
    while True:
        with database.begin_transaction() as connection:
            sites = load_sites_needing_upgrade(connection, UPGRADE_BATCH_SIZE)
            upgrade_sites(connection, model, sites)
        if len(sites) < UPGRADE_BATCH_SIZE:
            return
        if site_count % (40 * UPGRADE_BATCH_SIZE) == 0:
            log.warning("Upgrading %s, which happens once: %s sites done.", database, f"{site_count + len(sites):,}")
        site_count += len(sites)
