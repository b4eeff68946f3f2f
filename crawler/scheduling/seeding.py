"""Adding seeds to the directory as sites."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from crawler.errors import InputError
from crawler.inputs.files import WarningHandler
from crawler.inputs.seeds.reader import read_seeds
from crawler.inputs.seeds.seed import Seed
from crawler.listing.directory.directory_taxonomy import load_directory_taxonomy
from crawler.listing.directory.exclusions import find_removed_sites
from crawler.messages import CodedMessage
from crawler.scheduling.seed_categories import SeedCategoryResolver
from crawler.urls.domains import build_site_address
from crawler.urls.parsing import parse_seed_url
from storage.database import Connection, Database
from storage.directory.categories import save_categories
from storage.schema.records import NewSite, get_utc_now
from storage.sites.registration import register_sites
from storage.sites.registry import find_site_ids

SEED_BATCH_SIZE = 20_000  # each commit rewrites most index pages; the limit is SQLite's 32,766 parameters


def read_seed_file(database: Database, path: str | Path, on_warning: WarningHandler) -> Iterator[Seed]:
    with database.open_connection() as connection:
        taxonomy = load_directory_taxonomy(connection)
    return read_seeds(path, on_warning, lambda name: taxonomy.find(name) is not None)


def add_seeds(database: Database, seeds: Iterable[Seed], on_warning: WarningHandler) -> list[int]:
    """Add or update a site for each valid seed, and return the site ids. Invalid seeds go to `on_warning`.

    A seed inside a removed site is not added, and gives the id of that site.
    """
    with database.open_connection() as connection:
        resolver = SeedCategoryResolver(load_directory_taxonomy(connection), on_warning)
    new_sites = _build_new_sites(seeds, resolver, on_warning)
    with database.begin_transaction() as connection:
        save_categories(connection, resolver.added_categories.values())
    site_ids, now = [], get_utc_now()
    for start in range(0, len(new_sites), SEED_BATCH_SIZE):
        with database.begin_transaction() as connection:
            site_ids += _add_batch(connection, new_sites[start : start + SEED_BATCH_SIZE], now, on_warning)
    return site_ids


def _add_batch(
    connection: Connection, batch: Sequence[NewSite], due_at: datetime, on_warning: WarningHandler
) -> list[int]:
    removed_sites = find_removed_sites(connection, [site.address.url for site in batch])
    covered_keys = {site.address.key: site.address.url for site in batch if site.address.url in removed_sites}
    refused_keys = covered_keys.keys() - find_site_ids(connection, covered_keys).keys()
    registered = register_sites(connection, [site for site in batch if site.address.key not in refused_keys], due_at)
    covering_sites = [removed_sites[url] for key, url in covered_keys.items() if key in refused_keys]
    for url in dict.fromkeys(
        [*(site.url for site in registered if site.is_removed), *(site.url for site in covering_sites)]
    ):
        text = f"{url} was removed and stays out, with all that is inside it; `sitesort remove --undo` restores it."
        on_warning(CodedMessage(text, "seed_removed", url=url))
    return [*(site.id for site in registered), *(site.id for site in covering_sites)]


def _build_new_sites(
    seeds: Iterable[Seed], resolver: SeedCategoryResolver, on_warning: WarningHandler
) -> list[NewSite]:
    """Build one site for each scope. Seeds with the same scope are merged, and the first one's values win."""
    sites: dict[str, NewSite] = {}
    for seed in seeds:
        prefix = f"{seed.origin}: " if seed.origin else ""
        try:
            site = NewSite(build_site_address(parse_seed_url(seed.url)), resolver.resolve_cell(seed), seed.columns)
        except InputError as error:
            on_warning(f"{prefix}{error}")
            continue
        if first := sites.get(site.address.key):
            text = f"{prefix}{seed.url} is the same site as {first.address.url}, so they share one listing."
            on_warning(CodedMessage(text, "duplicate_seed", url=seed.url, other_url=first.address.url))
            columns = {
                **first.columns,
                **site.columns,
                **{name: value for name, value in first.columns.items() if value},
            }
            site = replace(
                first, categories=list(dict.fromkeys([*first.categories, *site.categories])), columns=columns
            )
        sites[site.address.key] = site
    return list(sites.values())
