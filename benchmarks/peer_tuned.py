"""The tuned stack in one process: Scrapy with unused parts disabled, resiliparse, rjieba, fastText and sqlite3.

It stores one label per page, and has no search index, resumable queue or explanations.
"""

import json
import re
import sqlite3
import sys
from pathlib import Path

import fasttext
from peer_inputs import read_html, read_records
from resiliparse.extract.html2text import extract_plain_text
from resiliparse.parse.html import HTMLTree

HAN_RUN = re.compile("[\u4e00-\u9fff]+")
OTHER_WORD = re.compile(r"[^\W\u4e00-\u9fff]+")
MAX_TRAINING_WORDS = 300
SCRAPY_SETTINGS = {
    "DOWNLOADER_MIDDLEWARES_BASE": {
        "scrapy.downloadermiddlewares.robotstxt.RobotsTxtMiddleware": 100,
        "scrapy.downloadermiddlewares.httpcompression.HttpCompressionMiddleware": 590,
    },
    "SPIDER_MIDDLEWARES_BASE": {},
    "EXTENSIONS_BASE": {},
}


def extract_words(tree: HTMLTree) -> list[str]:
    text = f"{tree.title}\n{extract_plain_text(tree, main_content=True)}".lower()
    words = OTHER_WORD.findall(text)
    if han_runs := HAN_RUN.findall(text):
        import rjieba  # loading its dictionary would dominate the time for one English page

        words += rjieba.cut(" ".join(han_runs))
    return words


def predict_label(model, tree: HTMLTree) -> str:
    labels, _ = model.predict([" ".join(extract_words(tree))])
    return labels[0][0]


def train_model(model_path: str, corpus_path: str) -> None:
    with Path(f"{model_path}.txt").open("w") as file:
        for record in read_records(corpus_path):
            words = extract_words(HTMLTree.parse(record["html"]))[:MAX_TRAINING_WORDS]
            print(f"__label__{record['labels'][0]}", *words, file=file)
    fasttext.train_supervised(file.name, dim=50, epoch=25, lr=1.0, minCount=2, verbose=0).save_model(model_path)


def classify_pages(model_path: str, input_path: str) -> None:
    model = fasttext.load_model(model_path)
    for html in read_html(input_path):
        print(predict_label(model, HTMLTree.parse(html)))


def crawl_sites(model_path: str, db: str, *urls: str) -> None:
    from peer_spider import run_spider

    model, connection = fasttext.load_model(model_path), sqlite3.connect(db)
    connection.execute("CREATE TABLE pages (url, category)")

    def process_page(response, needs_links):
        tree = HTMLTree.parse(response.text)
        connection.execute("INSERT INTO pages VALUES (?, ?)", (response.url, predict_label(model, tree)))
        anchors = tree.document.query_selector_all('a[href^="/"]:not([href^="//"])') if needs_links else []
        return (response.urljoin(anchor["href"]).partition("#")[0] for anchor in anchors)

    run_spider(urls, process_page, SCRAPY_SETTINGS)
    connection.commit()
    print(json.dumps({"pages": connection.execute("SELECT count(*) FROM pages").fetchone()[0]}))


if __name__ == "__main__":
    {"train": train_model, "classify": classify_pages, "crawl": crawl_sites}[sys.argv[1]](*sys.argv[2:])
