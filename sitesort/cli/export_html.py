"""`sitesort export html`."""

from crawler.config.options import DEFAULT_DB
from sitesort.cli.filters import (
    Adult,
    CategoryFilter,
    InterfaceLanguage,
    KindFilter,
    Language,
    LanguageFilter,
    MinScore,
    OutputDirectory,
    open_selection,
)
from sitesort.cli.options import Db, Title
from sitesort.cli.output import print_warning
from sitesort.cli.progress import track_items
from sitesort.cli.publication import About, BaseUrl, FollowLinks
from sitesort.export.files import open_export_directory
from sitesort.export.tree import CategoryTree
from sitesort.web.settings import Publication, parse_about_texts, parse_base_url
from sitesort.web.static_site import StaticSiteWriter
from storage.schema.category_paths import ROOT_CATEGORY


def export_html(
    output: OutputDirectory,
    db: Db = DEFAULT_DB,
    name: Title = "",
    about: About = None,
    base_url: BaseUrl = "",
    follow_links: FollowLinks = False,
    lang: InterfaceLanguage = Language.EN,
    category: CategoryFilter = "",
    language: LanguageFilter = "",
    kind: KindFilter = "",
    min_score: MinScore = 0,
    adult: Adult = False,
) -> None:
    """A static web site, which works on any web server and from disk."""
    origin, path_prefix = parse_base_url(base_url)
    about_texts = parse_about_texts(about or ())
    publication = Publication(
        title=name, about=about_texts, origin=origin, path_prefix=path_prefix, nofollow=not follow_links
    )
    with (
        open_selection(db, category, language, min_score, adult, kind) as (connection, selection),
        open_export_directory(output) as staging_directory,
    ):
        tree = CategoryTree(connection, selection)
        writer = StaticSiteWriter(tree, staging_directory, publication, lang.value)
        page_count = sum(1 for _ in track_items(writer.write_pages(), "pages"))
    site_count = tree.counts.get(ROOT_CATEGORY, 0)
    print_warning(f"Wrote {site_count:,} sites on {page_count:,} pages; open {output / 'index.html'}.")
    if not origin:
        print_warning("Add --base-url https://HOST/PATH to also write sitemap.xml and canonical URLs.")
