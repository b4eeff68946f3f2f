"""Adaptation of a taxonomy's model or a directory's model to pages and sites, with a report on the result."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from classifier.errors import ClassifierError
from classifier.evaluation.adaptation import MIN_LABELLED_COUNT, AdaptationEvaluation, cross_validate_adaptation
from classifier.evaluation.metrics import Evaluation
from classifier.model import Model
from classifier.taxonomy.tree import Taxonomy, get_ancestor_ids
from classifier.training.adaptation.fitting import Adapter
from classifier.training.adaptation.samples import Sample, select_within_limits
from classifier.training.training_set import Example, merge_duplicates
from crawler.errors import InputError

if TYPE_CHECKING:
    from sitesort.training.directory_samples import DirectorySamples

MIN_UNLABELLED_COUNT = 50  # without labels, fewer samples do not show which words occur together

Reporter = Callable[[str], None]


def adapt_taxonomy_model(
    model: Model, examples: Sequence[Example], sites: Sequence[Sample], report: Reporter, progress: Reporter
) -> Model:
    """A site's label that the taxonomy lacks is ignored. Raises `ClassifierError` for such a label on an example."""
    pages = _convert_examples(examples, lambda label: _require_category(label, model.taxonomy))
    sites = [_convert_labels(site, lambda label: _find_category(label, model.taxonomy)) for site in sites]
    samples = _select_samples(sites, pages)
    if not _is_sufficient(samples):
        if samples:
            report(f"The pages were not used: without labels, at least {MIN_UNLABELLED_COUNT} are needed.")
        return model
    progress("Comparing the pages")
    return _fit_and_report(Adapter(model, samples), report, progress)


def adapt_directory_model(
    directory: "DirectorySamples", examples: Sequence[Example], report: Reporter, progress: Reporter
) -> Model:
    """An example's label that the directory lacks becomes a new category. Raises `InputError` for too little data."""
    taxonomy = directory.taxonomy
    pages = _convert_examples(examples, lambda label: category.id if (category := taxonomy.find(label)) else label)
    samples = _select_samples(directory.samples, pages)
    if not _is_sufficient(samples):
        raise InputError(
            "No crawled site has a category from an editor or a seed, and there are fewer than "
            f"{MIN_UNLABELLED_COUNT} sites; assign a category with `sitesort label`."
        )
    progress("Comparing the sites")
    categories = {category.id: category for category in taxonomy.categories}
    # Errors are counted at the directory's threshold, but the model file keeps its own default.
    model = replace(directory.model, threshold=directory.model.resolve_threshold(directory.threshold))
    adapted = _fit_and_report(Adapter(model, samples, directory.mapping.map_category, categories), report, progress)
    return replace(adapted, threshold=directory.model.threshold)


def _fit_and_report(adapter: Adapter, report: Reporter, progress: Reporter) -> Model:
    labelled_count, unlabelled_count = adapter.is_labelled.sum(), (~adapter.is_labelled).sum()
    report(f"Learning from {labelled_count:,} labelled and {unlabelled_count:,} unlabelled sites or pages.")
    progress("Cross-validating")
    if evaluation := cross_validate_adaptation(adapter):
        report(_format_evaluation(evaluation))
    elif labelled_count:
        report(f"Cross-validation needs at least {MIN_LABELLED_COUNT} labelled sites or pages.")
    progress("Fitting the word weights")
    return adapter.build_model()


def _format_evaluation(evaluation: AdaptationEvaluation) -> str:
    def count_assigned(result: Evaluation, is_correct: bool) -> str:
        return f"{sum(prediction.is_correct_at_threshold is is_correct for prediction in result.predictions):,}"

    before, after = evaluation.before, evaluation.after
    return (
        f"Cross-validated on {before.pages:,} labelled: "
        f"accuracy {before.accuracy:.3f} before, {after.accuracy:.3f} after; "
        f"correct category {count_assigned(before, True)} before, {count_assigned(after, True)} after; "
        f"wrong category {count_assigned(before, False)} before, {count_assigned(after, False)} after."
    )


def _convert_examples(examples: Iterable[Example], resolve_label: Callable[[str], str | None]) -> list[Sample]:
    resolve_once = cache(resolve_label)
    return [
        _convert_labels(Sample((example.words,), example.labels), resolve_once)
        for example in merge_duplicates(examples)
    ]


def _convert_labels(sample: Sample, resolve_label: Callable[[str], str | None]) -> Sample:
    return replace(sample, labels=tuple(dict.fromkeys(filter(None, map(resolve_label, sample.labels)))))


def _select_samples(sites: Sequence[Sample], pages: Sequence[Sample]) -> list[Sample]:
    labelled = [[sample for sample in samples if sample.labels] for samples in (sites, pages)]
    return select_within_limits(labelled, [sample for sample in (*sites, *pages) if not sample.labels])


def _is_sufficient(samples: Sequence[Sample]) -> bool:
    return len(samples) >= MIN_UNLABELLED_COUNT or any(sample.labels for sample in samples)


def _find_category(label: str, taxonomy: Taxonomy) -> str | None:
    """Return the id of the category that `label` names, or else of its nearest ancestor."""
    return next((category.id for category in map(taxonomy.find, reversed(get_ancestor_ids(label))) if category), None)


def _require_category(label: str, taxonomy: Taxonomy) -> str:
    if category_id := _find_category(label, taxonomy):
        return category_id
    raise ClassifierError(f"Some pages are labelled {label!r}, which is not a category of the taxonomy.")
