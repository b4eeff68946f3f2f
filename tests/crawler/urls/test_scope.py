import pytest

from crawler.urls.parsing import parse_seed_url
from crawler.urls.scope import Scope


@pytest.mark.parametrize(
    ("seed", "inside", "outside"),
    [
        ("example.org", "https://www.example.org/any?x", "http://example.org:81/"),
        ("example.org", "http://example.org/", "http://shop.example.org/"),
        ("example.org/lab/index.html", "http://example.org/lab", "http://example.org/labour"),
        ("example.org/v1.2", "http://example.org/v1.2/notes", "http://example.org/"),
        ("example.org/news/story.html", "https://example.org/news/story.html", "http://example.org/news/"),
        ("example.org/?id=7", "http://example.org/?id=7", "http://example.org/?id=8"),
    ],
)
def test_scope_covers_only_its_urls(seed, inside, outside):
    scope = Scope.from_url(parse_seed_url(seed))
    assert scope.covers(inside)
    assert not scope.covers(outside)
