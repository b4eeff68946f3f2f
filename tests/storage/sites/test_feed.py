from concurrent.futures import ThreadPoolExecutor

from crawler.urls.domains import build_site_address
from storage.database import Database
from storage.schema.records import Actor, NewSite, SiteUpdate, get_utc_now
from storage.sites.feed import load_changed_sites
from storage.sites.registry import add_sites
from storage.sites.updates import update_site

WRITER_COUNT, WRITE_COUNT = 4, 25


def test_paged_reader_misses_no_change_of_concurrent_writers(postgres):
    def write(writer):
        for number in range(WRITE_COUNT):
            with database.begin_transaction() as connection:
                address = build_site_address(f"http://site{(writer + number) % 40}.test/")
                [site] = add_sites(connection, [NewSite(address, ["food"])], get_utc_now())
                update_site(connection, site.id, Actor.CRAWL, SiteUpdate(reason=f"{writer}-{number}"))

    with Database(postgres.create_database(), create=True) as database, ThreadPoolExecutor(WRITER_COUNT) as executor:
        writers, mirror, revisions = [executor.submit(write, 10 * writer) for writer in range(WRITER_COUNT)], {}, [0]
        while True:
            is_finished = all(writer.done() for writer in writers)
            with database.open_connection() as connection:
                page = load_changed_sites(connection, revisions[-1], 3)
            mirror |= {site.id: site for site in page}
            revisions += [site.revision for site in page]
            if is_finished and not page:
                break
        assert [writer.exception() for writer in writers] == [None] * WRITER_COUNT
        with database.open_connection() as connection:
            assert mirror == {site.id: site for site in load_changed_sites(connection, 0, 100)}
    assert len(mirror) == 40 and revisions == sorted(set(revisions))
