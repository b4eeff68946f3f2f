import pytest

from crawler.extract import PageKind, extract_html, extract_text
from tests.crawler.extract.corpus import CORPUS
from tests.crawler.extract.samples import STORY, html


@pytest.mark.parametrize(("language", "max_error_count"), [("en", 0), ("zh", 1), ("fa", 1)])
def test_kind_accuracy_by_language(language, max_error_count):
    pages = [page for page in CORPUS if page.language == language]
    errors = [page.kind for page in pages if extract_html(page.html, page.url).kind is not page.kind]
    assert len(errors) <= max_error_count


def test_kind_accuracy_without_url():
    assert sum(extract_html(page.html).kind is page.kind for page in CORPUS) >= 0.8 * len(CORPUS)


@pytest.mark.parametrize(
    ("url", "head"),
    [
        ("https://example.org/services/2024/05/repairs", ""),
        ("https://example.org/services/", '<script type="application/ld+json">{"@type": "NewsArticle"}</script>'),
    ],
)
def test_declared_article_is_article(url, head):
    assert extract_html(html(f"<h1>Our services</h1>{STORY}", head=head), url).kind is PageKind.ARTICLE


def test_error_page_has_no_kind():
    assert extract_html(html("<h1>404 Not Found</h1>", "404 Not Found")).kind is None


def test_plain_text_has_no_kind():
    assert extract_text("The harbour reopened on Monday.").kind is None
