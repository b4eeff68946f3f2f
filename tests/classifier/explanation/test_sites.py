import pytest

from classifier.aggregation.site import aggregate_memberships
from classifier.explanation.sites import explain_site
from classifier.training.trainer import train
from tests.classifier.samples import make_examples, make_page

PAGES = [
    make_page(title="Home", body="people today"),
    make_page(title="goal", body="striker referee stadium"),
    make_page(title="league", body="coach team match"),
    make_page(title="dinner", body="people garlic"),
]


@pytest.fixture(scope="module")
def model():
    return train(make_examples(12))


def test_site_reasons_sum_page_evidence_by_share(model):
    explanation = explain_site(model, PAGES)
    reasons = explanation.categories[0]
    assert explanation.verdict == model.decide(aggregate_memberships(model, model.compute_memberships(PAGES)))
    assert (reasons.category, reasons.score) == (explanation.verdict.best_guess, explanation.verdict.score)
    assert {page.page_index for page in reasons.pages[:2]} == {1, 2}
    assert sum(page.share for page in reasons.pages) == pytest.approx(1)
    assert reasons.evidence == pytest.approx(sum(page.share * page.reasons.evidence for page in reasons.pages))


def test_site_reasons_use_only_selected_pages(model):
    complete, partial = explain_site(model, PAGES), explain_site(model, PAGES, page_indices=[0, 2])
    assert partial.verdict == complete.verdict
    assert "striker" in complete.categories[0].by_word and "striker" not in partial.categories[0].by_word
    assert explain_site(model, PAGES, page_indices=[]).categories == ()
