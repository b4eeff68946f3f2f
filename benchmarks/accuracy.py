"""Print every method's test accuracy, macro-F1 and calibration error, beside the stock stack's and fastText's."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import stock
from corpora import Corpus, create_argument_parser, print_markdown

from classifier.errors import ClassifierError
from classifier.evaluation.metrics import Evaluation, Prediction
from classifier.evaluation.scoring import evaluate
from classifier.training.trainer import METHODS, train
from sitesort.cli.output import print_warning

METRICS = {"accuracy": "Accuracy", "macro_f1": "Macro-F1", "calibration_error": "Calibration error"}

Guesses = list[tuple[str, float]]  # a label and its score, for each test page


@dataclass(frozen=True)
class PeerCorpus:
    """A corpus as segmented plain text, for the baseline classifiers."""

    train: list[str]
    train_labels: list[str]
    test: list[str]
    test_labels: list[list[str]]

    @classmethod
    def from_corpus(cls, corpus: Corpus) -> "PeerCorpus":
        train, test = corpus.read_records("train"), corpus.read_records("test")
        train_texts, test_texts = (
            [stock.segment_text(stock.extract_record_text(row)) for row in part] for part in (train, test)
        )
        return cls(train_texts, [row["labels"][0] for row in train], test_texts, [row["labels"] for row in test])

    def evaluate_guesses(self, guesses: Guesses) -> Evaluation:
        pages = zip(guesses, self.test_labels, strict=True)
        return Evaluation(
            [
                Prediction(guess if guess in labels else labels[0], guess, score, None)
                for (guess, score), labels in pages
            ],
            0,
        )


def predict_with_stock(texts: PeerCorpus) -> Guesses:
    """An SVM outputs no probability, so each score is 1."""
    return [(str(label), 1.0) for label in stock.train_pipeline(texts.train, texts.train_labels).predict(texts.test)]


def predict_with_fasttext(texts: PeerCorpus) -> Guesses:
    import fasttext

    names = sorted(set(texts.train_labels))
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "train.txt")
        pages = zip(texts.train_labels, texts.train, strict=True)
        path.write_text("".join(f"__label__{names.index(label)} {text}\n" for label, text in pages), encoding="utf-8")
        model = fasttext.train_supervised(str(path), epoch=25, lr=1.0, thread=1, verbose=0)
    best = zip(*model.predict(texts.test), strict=True)
    return [(names[int(labels[0].removeprefix("__label__"))], min(float(scores[0]), 1.0)) for labels, scores in best]


PEERS = {"stock": predict_with_stock, "fasttext": predict_with_fasttext}


def run_corpus(corpus: Corpus, methods: Sequence[str]) -> Iterator[tuple[str, Evaluation]]:
    """Yield the test evaluation of each method, except those whose page limit the corpus exceeds."""
    texts = None
    for method in methods:
        try:
            if method in PEERS:
                texts = texts or PeerCorpus.from_corpus(corpus)
                yield method, texts.evaluate_guesses(PEERS[method](texts))
            else:
                yield method, evaluate(train(corpus.train, method), corpus.test)
        except ClassifierError as error:
            print_warning(f"{corpus.name}: {error}")


def format_cells(evaluations: Sequence[Evaluation | None], metric: str) -> list[str]:
    """Return the metric for each corpus, then their mean."""
    metrics = [getattr(evaluation, metric) for evaluation in evaluations if evaluation]
    mean = f"{fmean(metrics):.3f}" if all(evaluations) else "-"
    return [*(f"{getattr(evaluation, metric):.3f}" if evaluation else "refused" for evaluation in evaluations), mean]


def main() -> None:
    parser = create_argument_parser(__doc__)
    parser.add_argument("--methods", nargs="+", choices=[*METHODS, *PEERS], default=[*METHODS, *PEERS])
    options, results = parser.parse_args(), {}
    for name in options.sets:
        for method, result in run_corpus(Corpus(options.data, name), options.methods):
            results[method, name] = result
            metrics = ", ".join(f"{metric} {getattr(result, metric):.3f}" for metric in METRICS)
            print_warning(f"{name}, {method}: {metrics} ({time.process_time():.0f} s of CPU so far)")
    for metric, title in METRICS.items():
        methods = [method for method in options.methods if (method, metric) != ("stock", "calibration_error")]
        rows = {
            method: format_cells([results.get((method, name)) for name in options.sets], metric) for method in methods
        }
        print_markdown(title, [*options.sets, "mean"], rows)


if __name__ == "__main__":
    main()
