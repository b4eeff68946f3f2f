import csv
import io
import json
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from classifier.evaluation.metrics import Evaluation, Prediction
from classifier.features.positions import Position
from classifier.modelfile import save_model
from classifier.training.trainer import train
from sitesort.training.report import MAX_MATRIX_LABEL_COUNT, render_report
from tests.classifier.methods.samples import TOPICS, make_examples

MARKUP = '</svg><script>alert("&")</script>'


def write_pages(name, rows):
    lines = (json.dumps({"text": text, "labels": labels}) + "\n" for text, labels in rows)
    Path(name).write_text("".join(lines), encoding="utf-8")


@pytest.fixture(scope="module")
def models():
    return {method: train(make_examples(dict.fromkeys(TOPICS, 8)), method) for method in ("bayes", "svm")}


@pytest.fixture
def evaluate(sitesort, models):
    """Twenty pages, of which one is mislabelled, and two models."""
    for method, model in models.items():
        save_model(model, f"{method}.model")
    rows = [(item.words.texts[Position.BODY], item.labels) for item in make_examples(dict.fromkeys(TOPICS, 5), seed=1)]
    write_pages("pages.jsonl", [(rows[0][0], ["Food"]), *rows[1:]])
    return lambda *arguments: sitesort("evaluate", "pages.jsonl", *arguments)


def test_evaluate_jsonl_has_row_per_model(evaluate):
    first, second = evaluate("--model", "bayes.model", "--model", "svm.model", "--format", "jsonl").rows
    assert (first["model"], second["model"]) == ("bayes.model", "svm.model")
    assert (first["pages"], first["accuracy"]) == (20, 0.95)
    assert first["macro_f1"] == pytest.approx((10 / 11 + 8 / 9 + 1 + 1) / 4)
    assert 0 <= first["calibration_error"] <= 1
    assert first["confusions"] == [{"label": "Food", "guess": "Science/Biology", "pages": 1}]


def test_evaluate_table_shows_all_sections(evaluate):
    lines = [line.split() for line in evaluate("-m", "svm.model", "--threshold", 0).out.splitlines()]
    assert lines[1][:4] == ["svm.model", "20", "0.950", "0.764-0.991"]
    assert lines[1][-3:] == ["0", "1.000", "0.950"]
    assert ["Food", "6", "1.00", "0.83", "0.91"] in lines
    assert lines[-1] == ["Food", "Science/Biology", "1"]


def test_evaluate_writes_csv(evaluate):
    [row] = csv.DictReader(io.StringIO(evaluate("-m", "svm.model", "--format", "csv").out))
    assert row["accuracy"] == "0.95"


def test_cross_validation_ignores_model_from_environment(evaluate, monkeypatch):
    monkeypatch.setenv("SITESORT_MODEL", "svm.model")

    def get_model_names(*arguments):
        return [row["model"] for row in evaluate(*arguments, "--format", "jsonl").rows]

    assert get_model_names() == ["svm.model"]
    assert get_model_names("--cross-validate", "Bayes", "--folds", 2) == ["bayes, 2 folds"]
    assert get_model_names("--cross-validate", "knn", "-m", "bayes.model") == ["bayes.model", "knn, 5 folds"]


def test_evaluate_reports_unknown_labels(evaluate):
    write_pages("pages.jsonl", [(TOPICS["Food"], ["food"]), (TOPICS["Food"], ["Cooking\x1b[2J"])])
    result = evaluate("-m", "svm.model")
    assert "svm.model has no category for Cooking" in result.err
    assert "0.500" in result.out
    assert "\x1b" not in result.out + result.err
    write_pages("pages.jsonl", [(TOPICS["Food"], ["Cooking"])])
    evaluate("-m", "svm.model").assert_refused("svm.model: The model has none of the labels (Cooking)")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-m", "missing.model"], "no model file missing.model"),
        (["--cross-validate", "forest"], "Unknown method 'forest'"),
        (["--cross-validate", "bayes", "--folds", 21], "21 folds of 20 pages"),
        (["--folds", 3], "--folds needs a method"),
        (["-m", "svm.model", "--report", "pages.jsonl"], "an .html file"),
        (["-m", "svm.model", "--report", "nowhere/report.html"], "nowhere does not exist"),
    ],
)
def test_evaluate_rejects_invalid_arguments(evaluate, arguments, cause):
    evaluate(*arguments).assert_refused(cause)


def test_report_is_self_contained(evaluate):
    assert evaluate("-m", "svm.model", "-m", "bayes.model", "--report", "report.html").code == 0
    report = BeautifulSoup(Path("report.html").read_bytes(), "lxml")
    assert [chart["aria-label"] for chart in report("svg")] == ["Confusion matrix", "Calibration curve"] * 2
    assert [cell.text for cell in report.svg.select(".count")] == ["5", "1", "4", "5", "5"]
    assert not report.select("script, link, [src], [href]")


def test_report_escapes_names():
    predictions = [Prediction(MARKUP, "体育", 0.4, None), Prediction("体育", MARKUP, 1.0, False)]
    report = BeautifulSoup(render_report({MARKUP: Evaluation(predictions, 0.5)}), "lxml")
    assert not report("script")
    assert report.h2.text == report.svg.title.text == MARKUP


def test_report_matrix_shows_largest_labels():
    predictions = [
        Prediction(f"label {number}", "label 0", 0.5, True) for number in range(100) for _ in range(1 + number // 60)
    ]
    report = BeautifulSoup(render_report({"many": Evaluation(predictions, 0.5)}), "lxml")
    assert [cell.text for cell in report.svg.select(".count")] == ["2"] * MAX_MATRIX_LABEL_COUNT
    assert "(others)" in report.svg.text
