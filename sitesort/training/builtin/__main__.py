"""Rebuild the built-in models. Needs the `encoder` extra."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from classifier.builtin.fitting import clc, web
from classifier.builtin.fitting.attributes import WordVectors
from classifier.builtin.fitting.calibration import fit_calibration
from classifier.builtin.fitting.papers import PAPER_FILES, compute_paper_degrees
from classifier.builtin.fitting.portals import compute_portal_degrees
from classifier.builtin.fitting.teacher import fit_teacher
from classifier.builtin.fitting.training_data import TrainingData
from classifier.builtin.taxonomies import read_built_in_topics
from classifier.calibration import Calibration
from classifier.fuzzy.evaluator import FuzzyEvaluator
from classifier.keywords.encoder import Encoder
from classifier.keywords.expansion import expand_keywords
from classifier.keywords.frequencies import LANGUAGES, Frequencies
from classifier.keywords.keyword_table import collect_keywords
from classifier.keywords.web_keywords import WEB_KEYWORDS_PATH, WebKeywords, load_web_keywords, serialize_web_keywords
from classifier.model import Model
from classifier.modelfile import (
    BUILT_IN_DIRECTORY,
    TOPIC_HEAD_LAYOUT,
    TOPIC_HEAD_PATH,
    flatten_arrays,
    save_model,
    write_archive,
)
from classifier.second_stage.evaluator import TopicHead
from classifier.second_stage.settings import ENCODER_NAME
from classifier.taxonomy.topics import build_taxonomy
from sitesort.training.builtin.pages import PAGE_FILES, SourcePage, read_paper_pages, read_source_pages

REVISION = 1  # increase it for each release whose built-in models differ, so that `status` reports the newer ones
STEPS = ("keywords", "web", "clc")

print_progress = partial(print, file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the directory of the public data sets")
    parser.add_argument("--only", nargs="+", choices=STEPS, default=STEPS, help="the files to rebuild")
    options = parser.parse_args()
    if missing := next((name for name in (*PAGE_FILES, *PAPER_FILES) if not (options.data / name).is_file()), None):
        parser.error(f"there is no {options.data / missing}")
    encoder, frequencies = Encoder(ENCODER_NAME, print_progress), Frequencies.load()
    if "keywords" in options.only:
        WEB_KEYWORDS_PATH.write_bytes(serialize_web_keywords(build_web_keywords(encoder, frequencies)))
    pages = read_source_pages(options.data)
    if "web" in options.only:
        model, head = build_web(pages, encoder, frequencies)
        save_model(model, BUILT_IN_DIRECTORY / "web.model")
        TOPIC_HEAD_PATH.write_bytes(write_archive({}, dict(flatten_arrays(head, TOPIC_HEAD_LAYOUT, "head."))))
    if "clc" in options.only:
        save_model(build_clc(pages, options.data, encoder, frequencies), BUILT_IN_DIRECTORY / "clc.model")


def build_web_keywords(encoder: Encoder, frequencies: Frequencies) -> WebKeywords:
    topics = read_built_in_topics("web")
    degrees = expand_keywords(collect_keywords(topics), len(topics), encoder, frequencies)
    degrees += compute_portal_degrees(degrees, topics)
    return WebKeywords(build_taxonomy(topics), degrees.drop_empty_rows(), frequencies.build_vocabulary())


def build_web(pages: Sequence[SourcePage], encoder: Encoder, frequencies: Frequencies) -> tuple[Model, TopicHead]:
    keywords, word_vectors = load_web_keywords(), WordVectors.encode(encoder, frequencies)
    corpus, degrees = [page.corpus_page for page in pages], keywords.degrees.drop_empty_rows()
    data = TrainingData.build(corpus, keywords.taxonomy, degrees, keywords.vocabulary, word_vectors)
    page_vectors = np.zeros((len(pages), word_vectors.vectors.shape[1]), np.float32)
    encoded_rows = [row for row, page in enumerate(pages) if page.teacher_text]
    page_vectors[encoded_rows] = encoder.encode_texts([pages[row].teacher_text for row in encoded_rows])
    labels = tuple(keywords.taxonomy.index)
    evaluator, calibration = _fit_and_calibrate(data, labels, partial(web.fit_web_evaluator, data, page_vectors))
    model = Model("web", "fuzzy", data.taxonomy, labels, evaluator, calibration, web.THRESHOLD, REVISION, (*LANGUAGES,))
    teacher = fit_teacher(page_vectors, data.topic_label_weights, np.ones(len(pages), bool))
    return model, TopicHead(np.unique(model.top_level_indices), teacher.weights, teacher.priors)


def build_clc(pages: Sequence[SourcePage], data_directory: Path, encoder: Encoder, frequencies: Frequencies) -> Model:
    topics = read_built_in_topics("clc")
    taxonomy = build_taxonomy(topics)
    degrees = expand_keywords(
        collect_keywords(topics), len(topics), encoder, frequencies.select_languages(clc.LANGUAGES)
    )
    degrees += compute_paper_degrees([data_directory / name for name in PAPER_FILES], taxonomy)
    corpus = clc.relabel_web_pages(page.corpus_page for page in pages) + read_paper_pages(data_directory, taxonomy)
    word_vectors = WordVectors.encode(encoder, frequencies.select_languages(clc.LANGUAGES))
    data = TrainingData.build(corpus, taxonomy, degrees.drop_empty_rows(), frequencies.build_vocabulary(), word_vectors)
    labels = clc.get_clc_labels(taxonomy)
    evaluator, calibration = _fit_and_calibrate(data, labels, partial(clc.fit_clc_evaluator, data))
    return Model("clc", "fuzzy", taxonomy, labels, evaluator, calibration, clc.THRESHOLD, REVISION, clc.LANGUAGES)


def _fit_and_calibrate(
    data: TrainingData, labels: Sequence[str], fit: Callable[[NDArray], FuzzyEvaluator]
) -> tuple[FuzzyEvaluator, Calibration]:
    """Calibrate a fit that excludes the held-out pages, then fit all pages. `fit` takes a mask of training pages."""
    print_progress("Fitting without the held-out pages")
    calibration = fit_calibration(data, fit(np.array([not page.is_held_out for page in data.pages])), labels)
    print_progress("Fitting all pages")
    return fit(np.ones(len(data.pages), bool)), calibration


if __name__ == "__main__":
    main()
