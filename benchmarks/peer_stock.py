"""The stock stack as a program: Scrapy, LinkExtractor, Beautiful Soup, jieba, TF-IDF with LinearSVC, SQLAlchemy."""

import json
import pickle
import sys
from pathlib import Path

import stock
from peer_inputs import read_html, read_records


def load_corpus(path: str) -> tuple[list[str], list[str]]:
    records = list(read_records(path))
    texts = [stock.segment_text(stock.extract_record_text(record)) for record in records]
    return texts, [record["labels"][0] for record in records]


def train_model(model_path: str, corpus_path: str) -> None:
    Path(model_path).write_bytes(pickle.dumps(stock.train_pipeline(*load_corpus(corpus_path))))


def evaluate_model(model_path: str, corpus_path: str) -> None:
    print(pickle.loads(Path(model_path).read_bytes()).score(*load_corpus(corpus_path)))


def classify_pages(model_path: str, input_path: str) -> None:
    texts = [stock.segment_text(stock.extract_html_text(html)) for html in read_html(input_path)]
    print(*pickle.loads(Path(model_path).read_bytes()).predict(texts), sep="\n")


def crawl_sites(model_path: str, db: str, *urls: str) -> None:
    from peer_spider import run_spider
    from scrapy.linkextractors import LinkExtractor
    from sqlalchemy import Column, MetaData, Table, Text, create_engine

    pipeline, links = pickle.loads(Path(model_path).read_bytes()), LinkExtractor()
    pages = Table("pages", MetaData(), *(Column(name, Text) for name in ("url", "category", "text")))
    engine = create_engine(f"sqlite:///{db}")
    pages.create(engine)

    def process_page(response, needs_links):
        text = stock.segment_text(stock.extract_html_text(response.text))
        with engine.begin() as connection:
            connection.execute(
                pages.insert(), {"url": response.url, "category": pipeline.predict([text])[0], "text": text}
            )
        return [link.url for link in links.extract_links(response)] if needs_links else []

    run_spider(urls, process_page, {})
    with engine.connect() as connection:
        print(json.dumps({"pages": connection.exec_driver_sql("SELECT count(*) FROM pages").scalar()}))


if __name__ == "__main__":
    commands = {"train": train_model, "evaluate": evaluate_model, "classify": classify_pages, "crawl": crawl_sites}
    commands[sys.argv[1]](*sys.argv[2:])
