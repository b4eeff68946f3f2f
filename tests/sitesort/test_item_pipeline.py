import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import scrapy
from itemadapter import ItemAdapter

from sitesort.demo import serve_sites
from sitesort.item_pipeline import ClassificationPipeline

TEXT = "The striker scored twice, and the football club won the league."


class Article(scrapy.Item):
    body = scrapy.Field()


@dataclass
class Post:
    text: str


@dataclass
class PostWithVerdict(Post):
    verdict: dict | None = None


@pytest.mark.parametrize(
    ("item", "expected_type"),
    [
        ({"title": "Sunday", "content": f"<p>{TEXT}</p>"}, dict),
        ({"quote": TEXT, "tags": ["goal"], "price": 3}, dict),
        (Article(body=f"<html><p>{TEXT}".encode()), Article),
        (PostWithVerdict(TEXT), PostWithVerdict),
        (Post(TEXT), dict),
    ],
)
def test_item_gets_verdict(item, expected_type):
    item = ClassificationPipeline().process_item(item)
    assert type(item) is expected_type and ItemAdapter(item)["verdict"]["category"].startswith("sports")


def test_columns_select_text_field():
    pipeline = ClassificationPipeline(columns={"text": "review"}, verdict_field="topic")
    assert pipeline.process_item({"text": "Bake the bread.", "review": TEXT})["topic"]["category"].startswith("sports")


def test_item_without_text_is_kept():
    assert ClassificationPipeline().process_item({"price": 3})["verdict"]["status"] == "empty"


def test_example_project_classifies_items(tmp_path):
    project, feed = Path(__file__).parents[2] / "examples/scrapy_project", tmp_path / "items.jsonl"
    with serve_sites() as urls:
        [url] = [url for url in urls if "rovers" in url]
        command = [sys.executable, "-m", "scrapy", "crawl", "articles", "-a", f"url={url}", "-O", feed]
        subprocess.run(command, cwd=project, check=True, capture_output=True)
    verdicts = {item["url"]: item["verdict"] for item in map(json.loads, feed.read_text().splitlines())}
    assert len(verdicts) >= 3 and verdicts[url]["category"].startswith("sports")
