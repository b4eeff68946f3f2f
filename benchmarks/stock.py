"""The baseline classifier, independent of sitesort: Beautiful Soup, jieba, TF-IDF and a linear SVM."""

import logging
import re
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import jieba
from bs4 import BeautifulSoup, UnusualUsageWarning
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.svm import LinearSVC

HAN = re.compile("[\u4e00-\u9fff]")

jieba.setLogLevel(logging.WARNING)
warnings.simplefilter("ignore", UnusualUsageWarning)


def extract_html_text(html: str | bytes) -> str:
    return BeautifulSoup(html, "lxml").get_text(" ")


def extract_record_text(record: Mapping[str, Any]) -> str:
    return (
        extract_html_text(record["html"])
        if "html" in record
        else f"{record.get('title', '')}\n{record.get('text', '')}"
    )


def segment_text(text: str) -> str:
    """Return space-separated words. jieba splits Persian into letters, so it only gets text that contains Chinese."""
    return " ".join(re.findall(r"\w+", (" ".join(jieba.cut(text)) if HAN.search(text) else text).lower()))


def train_pipeline(texts: Sequence[str], labels: Sequence[str]) -> Pipeline:
    """Return a fitted pipeline. `texts`, and the input of its `predict`, must come from `segment_text`."""
    vectorizer = TfidfVectorizer(token_pattern=r"\S+", sublinear_tf=True)
    return make_pipeline(vectorizer, LinearSVC(class_weight="balanced", random_state=0)).fit(texts, labels)
