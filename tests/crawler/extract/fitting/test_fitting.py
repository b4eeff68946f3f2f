import gzip
import json

import numpy as np
import pytest

from benchmarks.extraction import compute_word_f1
from crawler.extract.content.line_features import build_block_tree, compute_line_features
from crawler.extract.content.main_text import LineModel, maximize_expected_f1
from crawler.extract.fitting.corpus import read_labelled_pages
from crawler.extract.fitting.kind import build_training_sets, cross_validate_kind_model
from crawler.extract.fitting.main_text import fit_line_model
from crawler.extract.kind.model import KINDS
from tests.crawler.extract.corpus import CORPUS


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "pages.jsonl.gz"
    with gzip.open(path, "wt") as lines:
        for index, page in enumerate(CORPUS * 2):
            row = {
                "url": page.url,
                "site": str(index),
                "html": page.html,
                "labels": [page.kind],
                "body": page.main_text,
            }
            print(json.dumps(row), file=lines)
    return list(read_labelled_pages(path))


def test_fitted_kind_models_predict_held_out_pages(pages):
    for training_set in build_training_sets(pages).values():
        predictions = [KINDS[index] for index in cross_validate_kind_model(training_set).argmax(axis=1)]
        assert predictions == [page.kind for page in pages]


def test_fitted_line_model_predicts_as_in_cross_validation(pages):
    arrays, validation_f1 = fit_line_model(pages)
    model, scores = LineModel.from_arrays(arrays), []
    for page in pages:
        layout, tree = page.structure.layout, build_block_tree(page.structure.layout)
        name_scores = np.array([model.score_names(block.tag, block.names) for block in layout.blocks])
        probabilities = model.predict(compute_line_features(page.structure, tree), name_scores, tree)
        text = "\n".join(layout.lines[index] for index in maximize_expected_f1(probabilities, tree.lengths))
        scores.append(compute_word_f1(text, page.main_text))
    assert validation_f1 > 0.9
    assert np.mean(scores) == pytest.approx(validation_f1, abs=0.02)
