"""Files for crawlers and feed readers. They are the same for editors as for visitors."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from sitesort.directory.catalog import Catalog
from sitesort.web.context import PublicContext, RequestContext
from sitesort.web.errors import HttpError
from sitesort.web.rendering import render_xml
from sitesort.web.syndication import SitemapEntry, render_feed
from storage.directory.browse import count_by_category
from storage.sites.sitemap import find_last_site_id, load_update_times

SITE_IDS_PER_SITEMAP = 5000
DISALLOWED_PATHS = ("/search", "/site/*/why", "/site/*/report", "/sign-in", "/*?*lang=", "/*?*order=")

router = APIRouter()


@router.get("/robots.txt")
def show_robots(context: PublicContext) -> Response:
    rules = "".join(f"Disallow: {context.urls.build(path)}\n" for path in DISALLOWED_PATHS)
    return PlainTextResponse(f"User-agent: *\n{rules}\nSitemap: {_build_absolute_url(context, '/sitemap.xml')}\n")


@router.get("/sitemap.xml")
def show_sitemap(context: PublicContext) -> Response:
    """Return the only sitemap of a small directory, or else an index of its parts."""
    part_count = _count_sitemap_parts(context)
    if part_count == 1:
        return show_sitemap_part(context, 1)
    urls = [_build_absolute_url(context, f"/sitemap-{number}.xml") for number in range(1, part_count + 1)]
    return Response(render_xml("sitemap_index", urls=urls), media_type="application/xml")


@router.get("/sitemap-{number:int}.xml")
def show_sitemap_part(context: PublicContext, number: int) -> Response:
    """List the pages of one range of site ids. The first part also has the home and category pages."""
    if not 1 <= number <= _count_sitemap_parts(context):
        raise HttpError(404, "page_not_found")
    entries = []
    if number == 1:
        category_ids = sorted({"", *count_by_category(context.connection, context.build_selection())})
        catalog = Catalog.read(context.connection, context.settings.adult)
        paths = (context.urls.build_category_url(key) for key in category_ids if not key or key in catalog)
        entries = [SitemapEntry(context.public_origin + path) for path in paths]
    last_id, site_url = number * SITE_IDS_PER_SITEMAP, _build_absolute_url(context, "/site/")
    times = load_update_times(context.connection, last_id - SITE_IDS_PER_SITEMAP + 1, last_id, context.settings.adult)
    entries += [SitemapEntry(f"{site_url}{site_id}", updated_at) for site_id, updated_at in times.items()]
    return Response(render_xml("sitemap", entries=entries), media_type="application/xml")


@router.get("/feed.xml")
def show_feed(context: PublicContext, category: str = "", language: str = "") -> Response:
    selection = context.build_selection(category, language)
    filters = {"category": selection.category, "language": selection.language}
    feed = render_feed(
        context.connection,
        selection,
        context.catalog,
        context.settings,
        context.translator,
        feed_url=context.public_origin + context.urls.build("/feed.xml", **filters),
        page_url=context.public_origin + context.urls.build_category_url(selection.category),
    )
    return Response(feed, media_type="application/atom+xml")


def _count_sitemap_parts(context: RequestContext) -> int:
    return max(find_last_site_id(context.connection) - 1, 0) // SITE_IDS_PER_SITEMAP + 1


def _build_absolute_url(context: RequestContext, path: str) -> str:
    return context.public_origin + context.urls.build(path)
