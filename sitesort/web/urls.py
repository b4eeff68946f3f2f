"""URLs of the server's pages."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode


@dataclass(frozen=True)
class UrlBuilder:
    """Builds URLs under the path prefix. Category and search URLs preserve the `language` and `kind` filters."""

    prefix: str = ""
    language: str = ""
    kind: str = ""

    def build(self, path: str, /, **query: Any) -> str:
        """Return the URL of a route's path, with the query parameters that are not empty."""
        return add_query(self.prefix + path, **query)

    def build_category_url(self, category_id: str = "", **query: Any) -> str:
        path = f"/category/{quote(category_id)}" if category_id else "/"
        return self.build(path, **self._get_filters() | query)

    def build_listing_url(self, category_id: str = "", **query: Any) -> str:
        """Like `build_category_url`, but the root category gives the list of all sites instead of the home page."""
        return self.build(f"/category/{quote(category_id)}", **self._get_filters() | query)

    def build_search_url(self, search_text: str, category: str = "", **query: Any) -> str:
        return self.build("/search", **{"q": search_text, "category": category} | self._get_filters() | query)

    def build_asset_url(self, name: str) -> str:
        return self.build(f"/static/{name}")

    def build_feed_url(self) -> str:
        return self.build("/feed.xml")

    def _get_filters(self) -> dict[str, str]:
        return {"language": self.language, "kind": self.kind}


def add_query(url: str, /, **query: Any) -> str:
    query_string = urlencode({name: value for name, value in query.items() if value})
    return f"{url}?{query_string}" if query_string else url
