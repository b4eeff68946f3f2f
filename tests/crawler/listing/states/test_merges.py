from dataclasses import replace

import pytest

from crawler.listing.states.edits import Edit
from crawler.listing.states.merges import build_merge_update
from storage.schema.records import Overrides, RedirectState
from tests.support.site_records import LISTED
from tests.support.visits import build_failure, build_html

TARGET = replace(LISTED, id=2, url="http://other.test/")
EDITED = replace(LISTED, overrides=Overrides(["travel"], "Old title", hidden=True))


@pytest.mark.parametrize(
    ("source", "target", "categories", "is_flagged"),
    [
        (LISTED, TARGET, ["sports"], False),
        (replace(LISTED, seed_categories=["food"]), TARGET, ["food"], False),
        (replace(LISTED, seed_categories=["food"]), replace(TARGET, seed_categories=["law"]), ["law"], False),
        (EDITED, TARGET, ["travel"], True),
        (EDITED, replace(TARGET, seed_categories=["law"]), ["law"], True),
        (replace(EDITED, redirect=RedirectState(merge_target_id=2), reason="any text"), TARGET, ["sports"], False),
    ],
)
def test_merge_target_inherits_only_missing_categories(source, target, categories, is_flagged):
    after = build_merge_update(source, target).apply(target)
    assert ([category for category, _ in after.categories], bool(after.flag)) == (categories, is_flagged)
    assert (after.overrides.title, after.overrides.hidden) == (None, False)


def test_repeated_redirect_does_not_undo_edit_of_target(directory):
    source, target = (
        directory.visit(directory.add_seed(url), {"": build_html("Club")}) for url in ("a.test", "b.test")
    )
    directory.edit(source, Edit(["travel"]))
    redirect = {"redirect_url": target.url, "is_permanent": True}
    directory.visit(source.id, {"": build_failure("redirect", None)}, **redirect)
    assert directory.load(target.id).flag == "http://a.test/, which an editor had corrected, moved here"
    directory.edit(target, Edit(reset=True))
    directory.visit(source.id, {"": build_failure()})
    directory.visit(source.id, {"": build_failure("redirect", None)}, **redirect)
    assert directory.load(target.id).category == "sports/football"


def test_merge_target_inherits_adult_mark():
    assert build_merge_update(replace(LISTED, overrides=Overrides(adult=True)), TARGET).overrides.adult
