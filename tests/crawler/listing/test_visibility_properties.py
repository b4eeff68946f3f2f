"""A stateful property test: after any sequence of operations, no withheld text reaches a visitor.

Every page carries a unique marker word. An independent model of the rules tracks which markers are withheld.
"""

import random
from dataclasses import dataclass, field
from functools import cache
from itertools import count

import pytest
from sqlalchemy import select, text

from classifier.training.taxonomy_fitting import train_from_taxonomy
from crawler.errors import InputError
from crawler.listing.directory.directory_model import change_model
from crawler.listing.states.edits import Edit
from sitesort.directory.editing import remove_site, restore_site, undo_edit
from sitesort.directory.site_search import search_sites
from storage.directory.browse import count_by_category
from storage.directory.selection import Selection
from storage.schema.tables import pages, site_counts, sites
from storage.sites.counts import recount_sites
from storage.sites.feed import load_changed_sites
from storage.sites.updates import load_site
from storage.sites.visibility import is_listed, match_visible_pages, match_visible_sites
from tests.support.directories import get_model_path
from tests.support.visits import DISALLOWED, SimulatedDirectory, build_failure, build_html

SEEDS = {"http://a.test/": "food", "http://b.test/": "", "http://host.test/": "", "http://host.test/dir/": "law"}
OUTER_ID, INNER_ID = 3, 4


@cache
def get_model_without_adult():
    path = get_model_path().with_name("plain.yaml")
    path.write_text("Sport: {keywords: 'football, striker'}\nRecipes: {keywords: dough}\nVideos: {keywords: videos}\n")
    return train_from_taxonomy(path)


@dataclass
class ExpectedSite:
    home_topic: str = "none"
    markers: set = field(default_factory=set)  # of everything that it has ever served
    adult_marker: str | None = None  # of its last readable home page, if that was adult
    approvals: list = field(default_factory=lambda: [None])  # the approved marker after each edit that can be undone
    responses: dict = field(default_factory=dict)

    @property
    def is_adult(self):
        return self.adult_marker not in (None, self.approvals[-1])


class Simulation:
    def __init__(self, location, seed):
        self.directory, self.random = SimulatedDirectory(location), random.Random(seed)
        self.expected = {self.directory.add_seed(*pair): ExpectedSite() for pair in SEEDS.items()}
        self.markers = (f"marker{number}x" for number in count())
        self.adult_page_markers, self.inner_site_markers = set(), set()
        self.mirror, self.cursor, self.site_id = {}, 0, 1

    def run_step(self):
        if self.random.random() < 0.3:  # runs of operations on one site reach more states
            self.site_id = self.random.choice(list(self.expected))
        site_id = self.site_id
        operations = [self.change_content, self.fail, self.edit, self.undo, self.remove, self.reclassify, self.merge]
        [operation] = self.random.choices(operations, [5, 3, 9, 2, 1, 1, 1])
        if self.directory.load(site_id).state == "removed":
            operation = self.restore
        operation(site_id, self.expected[site_id])

    def change_content(self, site_id, expected):
        topic, home, inner, nested = (
            self.random.choice(["sports", "food", "adult", "adult", "none"]),
            *(next(self.markers) for _ in range(3)),
        )
        responses = {
            "": build_html(home, topic),
            **{name: build_html(name, "food") for name in ("one", "two", "three")},
        }
        if topic != "adult" and self.random.random() < 0.5:
            responses["extra"] = build_html(inner, "adult")
            self.adult_page_markers.add(inner)
        if site_id == OUTER_ID:
            responses["dir/page"] = build_html(nested, "sports")
            self.inner_site_markers.add(nested)
        expected.responses, expected.adult_marker = responses, home if topic == "adult" else None
        expected.markers |= {home, inner}
        self.directory.visit(site_id, responses, is_complete=self.random.random() < 0.8)

    def fail(self, site_id, expected):
        responses = self.random.choice(
            [{"": DISALLOWED}, {"": build_failure()}, {"": build_failure("parked", None)}, None]
        )
        if responses is None and "extra" in expected.responses:
            responses = expected.responses | {"extra": build_failure()}
        if responses:
            self.directory.visit(site_id, responses)

    def merge(self, site_id, expected):
        target = self.directory.load(self.random.choice([each for each in (1, 2) if each != site_id]))
        self.directory.visit(site_id, {"": build_failure("redirect", None)}, redirect_url=target.url, is_permanent=True)

    def edit(self, site_id, expected):
        edit = self.random.choice(
            [
                Edit(["food"]),
                Edit(accept=True),
                Edit(reset=True),
                Edit(add=["law"]),
                Edit(["adult"]),
                Edit(hidden=True),
                Edit(hidden=False),
                Edit(title="Edited"),
                Edit(adult=False),
            ]
        )
        before = self.directory.load(site_id)
        try:
            after = self.directory.edit(before, edit)
        except InputError:
            return
        is_decision = edit.categories or edit.accept or edit.adult is False
        if after != before:
            expected.approvals.append(
                None if edit.reset else expected.adult_marker if is_decision else expected.approvals[-1]
            )

    def undo(self, site_id, expected):
        if len(expected.approvals) > 1:
            expected.approvals.pop()
            self.apply(undo_edit, site_id)

    def remove(self, site_id, expected):
        self.apply(remove_site, site_id)

    def restore(self, site_id, expected):
        self.apply(restore_site, site_id)

    def reclassify(self, site_id, expected):
        change_model(self.directory.database, self.random.choice([get_model_path(), get_model_without_adult()]))
        self.directory.reclassify(self.expected)

    def apply(self, function, site_id):
        with self.directory.database.begin_transaction() as connection:
            function(connection, load_site(connection, site_id))

    def find_withheld_markers(self):
        withheld_ids = {
            site_id
            for site_id, expected in self.expected.items()
            if expected.is_adult or self.directory.load(site_id).state in ("hidden", "removed")
        }
        markers = {marker for site_id in withheld_ids for marker in self.expected[site_id].markers}
        approved = {marker for each in self.expected.values() if each.adult_marker for marker in each.markers}
        markers |= self.adult_page_markers - approved
        return withheld_ids, markers | (self.inner_site_markers if INNER_ID in withheld_ids else set())

    def check_invariants(self):
        withheld_ids, markers = self.find_withheld_markers()
        with self.directory.database.open_connection() as connection:
            for site in load_changed_sites(connection, self.cursor, 100):
                self.mirror[site.id], self.cursor = is_listed(site) and (site.title, site.description), site.revision
            public_rows = [
                *connection.execute(text("SELECT site_id, title, description FROM directory")),
                *connection.execute(text("SELECT site_id, title FROM page_categories")),
                *connection.execute(
                    select(sites.c.id, sites.c.title, sites.c.description).where(match_visible_sites())
                ),
                *connection.execute(
                    select(sites.c.id, pages.c.title)
                    .join_from(pages, sites)
                    .where(match_visible_sites(), match_visible_pages())
                ),
                *((site_id, *listing) for site_id, listing in self.mirror.items() if listing),
            ]
            assert not withheld_ids & {row[0] for row in public_rows}
            assert [marker for marker in markers if marker in str(public_rows)] == []
            for marker in sorted(markers, key=lambda marker: -int(marker[6:-1]))[:3]:
                assert not search_sites(connection, marker, Selection(), 5).hits, marker
            listed_ids = set(connection.scalars(text("SELECT site_id FROM directory")))
            assert listed_ids == {site_id for site_id, listing in self.mirror.items() if listing}
            assert count_by_category(connection, Selection()).get("", 0) == len(listed_ids)
        return len(listed_ids)

    def check_counters(self):
        with self.directory.database.begin_transaction() as connection:
            statement = select(site_counts).where(site_counts.c.site_count != 0)
            maintained = set(connection.execute(statement))
            recount_sites(connection)
            assert maintained == set(connection.execute(statement))


def run_simulation(location, seed, step_count=60):
    simulation, listed_count = Simulation(location, seed), 0
    with simulation.directory.database:
        for _ in range(step_count):
            simulation.run_step()
            listed_count += simulation.check_invariants()
        simulation.check_counters()
    return listed_count


def test_withheld_text_is_never_public(location):
    assert run_simulation(location, 0) > 0


@pytest.mark.parametrize("seed", [1, 2])
def test_withheld_text_is_never_public_with_other_seeds(tmp_path, seed):
    assert run_simulation(str(tmp_path / "directory.db"), seed) > 0
