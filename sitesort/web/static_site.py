"""The static export, rendered from the server's templates. Links are relative, so it works under any URL."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sitesort.export.tree import CategoryTree
from sitesort.web.rendering import STATIC_DIRECTORY, load_macros, render_template, render_xml
from sitesort.web.settings import Publication
from sitesort.web.syndication import SitemapEntry, load_featured_sites, load_highlights, render_feed
from sitesort.web.translation import get_translator
from storage.directory.cursors import ListingOrder
from storage.schema.category_paths import ROOT_CATEGORY
from storage.sites.updates import load_sites
from storage.sites.visibility import is_listed

PAGE_SIZE = 100
MAX_SITEMAP_URL_COUNT = 50_000  # the limit of the sitemap protocol
ASSETS = ("style.css", "icon.svg")
# `file:` allows opening it from disk, where some browsers give each file its own origin.
CONTENT_POLICY = "default-src 'none'; style-src 'self' file:; img-src 'self' file:; form-action 'none'; base-uri 'none'"


@dataclass(frozen=True)
class FileUrlBuilder:
    names: Mapping[str, str]

    def get_file_name(self, category_id: str, order: ListingOrder = ListingOrder.SCORE, page: int = 1) -> str:
        parts = (self.names.get(category_id, "index"), order != ListingOrder.SCORE and order, page > 1 and page)
        return "~".join(str(part) for part in parts if part) + ".html"

    def build_category_url(
        self, category_id: str = ROOT_CATEGORY, order: ListingOrder = ListingOrder.SCORE, page: int = 1
    ) -> str:
        """Return an empty string for a category that is not exported."""
        is_exported = category_id == ROOT_CATEGORY or category_id in self.names
        return quote(self.get_file_name(category_id, order, page)) if is_exported else ""

    def build_asset_url(self, name: str) -> str:
        return name

    def build_feed_url(self) -> str:
        return "feed.xml"


class StaticSiteWriter:
    def __init__(self, tree: CategoryTree, output_directory: Path, publication: Publication, language: str) -> None:
        self._tree, self._output_directory, self._publication = tree, output_directory, publication
        self._translator, self._urls = get_translator(language), FileUrlBuilder(tree.file_names)
        self._base_url = f"{publication.origin}{publication.path_prefix}/" if publication.origin else ""
        self._sitemap = [SitemapEntry(self._base_url)]
        self._values: dict[str, Any] = {
            "t": self._translator,
            "context": None,
            "publication": publication,
            "policy": CONTENT_POLICY,
            "urls": self._urls,
            "catalog": tree.catalog,
            "counts": tree.counts,
        }
        macros = load_macros(self._values)
        self._render_entry = partial(macros.site_entry, render_tag=cache(macros.category_tag))
        self._entries: dict[int, str] = {}  # rendered once for all the pages of a top-level category that list them

    def write_pages(self) -> Iterator[Path]:
        """Write all files, and yield the path of each category page."""
        for asset in ASSETS:
            shutil.copyfile(STATIC_DIRECTORY / asset, self._output_directory / asset)
        highlights = load_highlights(self._tree.connection, self._tree.selection)
        self._write_page("index.html", "home", self._base_url, highlights=highlights)
        for _, category_ids in groupby(self._tree.list_categories(), lambda key: key.partition("/")[0]):
            self._entries.clear()
            for category_id in category_ids:
                yield from self._write_category(category_id)
        self._write_feed()
        if self._base_url:
            self._write_sitemap()

    def _write_category(self, category_id: str) -> Iterator[Path]:
        """Write every page in the default order and by name, and the first page by date."""
        orders = list(ListingOrder) if self._tree.counts[category_id] > 1 else [ListingOrder.SCORE]
        order_urls = {order: self._urls.build_category_url(category_id, order) for order in orders}
        for order in orders:
            site_ids = self._load_site_ids(category_id, order)
            for page, start in enumerate(range(0, len(site_ids), PAGE_SIZE), 1):
                # The first page of another order is a variant of the category's own page.
                url = self._urls.build_category_url(category_id, order if page > 1 else ListingOrder.SCORE, page)
                if order == ListingOrder.SCORE:
                    self._sitemap.append(SitemapEntry(self._base_url + url))
                has_next = start + PAGE_SIZE < len(site_ids)
                yield self._write_page(
                    self._urls.get_file_name(category_id, order, page),
                    "category",
                    self._base_url and self._base_url + url,
                    category=category_id,
                    order=order,
                    order_urls=order_urls,
                    rendered_entries=self._render_entries(site_ids[start : start + PAGE_SIZE]),
                    previous_url=page > 1 and self._urls.build_category_url(category_id, order, page - 1),
                    next_url=has_next and self._urls.build_category_url(category_id, order, page + 1),
                )

    def _load_site_ids(self, category_id: str, order: ListingOrder) -> list[int]:
        site_ids = self._tree.load_site_ids(category_id, order)
        if order == ListingOrder.SCORE:
            featured = load_featured_sites(self._tree.connection, self._tree.narrow_selection(category_id))
            return list(dict.fromkeys([*(site.id for site in featured), *site_ids]))
        return site_ids[:PAGE_SIZE] if order == ListingOrder.NEWEST else site_ids

    def _render_entries(self, site_ids: Sequence[int]) -> list[str]:
        if missing_ids := [site_id for site_id in site_ids if site_id not in self._entries]:
            for site in load_sites(self._tree.connection, missing_ids):
                # A crawl or an editor may have changed the site since its id was read.
                self._entries[site.id] = self._render_entry(site) if is_listed(site, self._tree.selection.adult) else ""
        return [self._entries[site_id] for site_id in site_ids]

    def _write_feed(self) -> None:
        tree, feed_url, page_url = self._tree, f"{self._base_url}feed.xml", self._base_url or "index.html"
        feed = render_feed(
            tree.connection, tree.selection, tree.catalog, self._publication, self._translator, feed_url, page_url
        )
        self._write_file("feed.xml", feed)

    def _write_sitemap(self) -> None:
        starts = range(0, len(self._sitemap), MAX_SITEMAP_URL_COUNT)
        names = [f"sitemap-{number}.xml" for number in range(1, len(starts) + 1)] if starts[1:] else ["sitemap.xml"]
        for name, start in zip(names, starts, strict=True):
            self._write_file(name, render_xml("sitemap", entries=self._sitemap[start : start + MAX_SITEMAP_URL_COUNT]))
        if starts[1:]:
            self._write_file("sitemap.xml", render_xml("sitemap_index", urls=[self._base_url + name for name in names]))

    def _write_page(self, file_name: str, template: str, canonical_url: str, **values: Any) -> Path:
        return self._write_file(
            file_name, render_template(template, canonical_url=canonical_url, **self._values, **values)
        )

    def _write_file(self, file_name: str, text: str) -> Path:
        path = self._output_directory / file_name
        path.write_text(text, "utf-8")
        return path
