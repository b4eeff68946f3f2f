import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from classifier.taxonomy.tree import is_in_subtree
from crawler.errors import InputError
from crawler.listing.states.edits import Edit
from storage.directory.browse import (
    count_by_category,
    count_by_kind,
    count_by_language,
    count_listed_sites,
    load_listed_ids,
    load_listing_page,
)
from storage.directory.cursors import InvalidCursorError, ListingOrder, parse_cursor
from storage.directory.search import find_matches
from storage.directory.selection import Selection, stream_sites
from storage.search.ranking import ParsedQuery
from storage.sites.visibility import is_listed, is_visible
from tests.support.directories import DirectoryBuilder, make_verdict

CATEGORIES = ["sports", "sports/football", "sports/golf", "food/recipes", "adult/dating"]
FILTERS = [{}, {"language": "fa", "adult": True}, {"min_score": 0.7}, {"kind": "forum"}]
SELECTIONS = [Selection(category, **filters) for category in ("", "sports", "sports/golf") for filters in FILTERS]


def iter_listing_pages(connection, selection, size, order=ListingOrder.SCORE):
    yield (page := load_listing_page(connection, selection, size, order=order))
    while page.next_cursor:
        yield (page := load_listing_page(connection, selection, size, after=page.next_cursor, order=order))


def apply_random_change(builder, site, rng):
    scores = {category: rng.choice([0.6, 0.7, 0.9]) for category in rng.sample(CATEGORIES, rng.randrange(3))}
    edits = [
        Edit(hidden=True),
        Edit(hidden=False),
        Edit(reset=True),
        Edit([rng.choice(CATEGORIES)]),
        Edit(kind="forum"),
    ]
    match rng.randrange(14):
        case 0:
            builder.remove(site)
        case 1 | 2:
            builder.update(site, health=rng.choice(["alive", "failing", "delisted"]))
        case 3 | 4:
            builder.update(site, language=rng.choice(["en", "fa"]))
        case 5 | 6 | 7 | 8 | 9:
            with suppress(InputError):  # a removed site cannot be edited
                builder.edit(site, rng.choice(edits))
        case _:
            builder.update(site, verdict=make_verdict(scores))


def select_sites(sites, selection, is_included=is_listed):
    """Return the selected sites in listing order, computed without the derived tables."""
    keyed_sites = []
    for site in sites:
        scores = [score for category, score in site.categories if is_in_subtree(category, selection.category)]
        score = max(scores, default=-1) if selection.category else site.score if site.categories else 0
        has_facets = selection.language in ("", site.language) and selection.kind in ("", site.kind)
        if is_included(site, selection.adult) and score >= selection.min_score and has_facets:
            keyed_sites.append((-score, site.id, site))
    return [site for *_, site in sorted(keyed_sites)]


def check_selection(connection, sites, selection):
    expected = [site.id for site in select_sites(sites, selection)]
    assert [site.id for page in iter_listing_pages(connection, selection, 3) for site in page.sites] == expected
    assert count_by_category(connection, selection).get(selection.category, 0) == len(expected)
    assert count_listed_sites(connection, selection) == len(expected)
    if not selection.min_score:
        any_language, any_kind = (select_sites(sites, replace(selection, **{key: ""})) for key in ("language", "kind"))
        assert count_by_language(connection, selection) == Counter(site.language for site in any_language)
        assert count_by_kind(connection, selection) == Counter(site.kind or "" for site in any_kind)
    site_ids, counts = find_matches(connection, ParsedQuery([["example"]], "^"), selection, 100)
    assert sorted(site_ids) == sorted(site.id for site in select_sites(sites, selection, is_visible))
    assert counts.total == len(site_ids)


def test_queries_match_sites_after_random_changes(location):
    builder, rng = DirectoryBuilder(location), random.Random(1)
    sites = [builder.add(f"s{number}.example", "", {rng.choice(CATEGORIES): 0.8}) for number in range(20)]
    for _ in range(3):
        for _ in range(20):
            apply_random_change(builder, rng.choice(sites), rng)
        with builder.database.open_connection() as connection:
            stored = list(stream_sites(connection, Selection()))
            for selection in SELECTIONS:
                check_selection(connection, stored, selection)


def test_each_order_pages_in_both_directions(location):
    builder, selection = DirectoryBuilder(location), Selection("sports")
    titles = ["delta", "Alpha", "echo", "Charlie", "bravo", "Alpha", "体育"]
    ids = [builder.add(f"s{n}.example", title, {"sports": 0.6 + n % 2 / 4}).id for n, title in enumerate(titles)]
    expected_indices = {"score": [1, 3, 5, 0, 2, 4, 6], "name": [1, 5, 4, 3, 0, 2, 6], "newest": [6, 5, 4, 3, 2, 1, 0]}
    with builder.database.open_connection() as connection:
        for order in ListingOrder:
            first, second, third = pages = list(iter_listing_pages(connection, selection, 3, order))
            expected = [ids[index] for index in expected_indices[order]]
            assert [site.id for page in pages for site in page.sites] == expected
            assert load_listed_ids(connection, selection, order) == expected
            assert (first.previous_cursor, third.next_cursor) == (None, None)
            assert load_listing_page(connection, selection, 3, before=third.previous_cursor, order=order) == second
            assert load_listing_page(connection, selection, 3, before=second.previous_cursor, order=order) == first


@pytest.mark.parametrize(
    ("cursor", "order"), [("x61-1", "score"), ("1-1", "newest"), ("x6-1", "name"), ("1-9999999999", "score")]
)
def test_parse_cursor_rejects_cursor_of_another_order(cursor, order):
    with pytest.raises(InvalidCursorError):
        parse_cursor(cursor, ListingOrder(order))
