"""`sitesort serve`."""

from typing import Annotated

from typer import Option

from crawler.config.options import DEFAULT_DB
from sitesort.cli.filters import Adult
from sitesort.cli.options import Db, Title
from sitesort.cli.output import print_warning
from sitesort.cli.publication import About, BaseUrl, FollowLinks
from sitesort.web.server import run_server
from sitesort.web.settings import Settings, generate_token, parse_about_texts, parse_base_url, parse_hostname

DEFAULT_PORT = 8000


def serve_directory(
    db: Db = DEFAULT_DB,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 selects a free port.")] = DEFAULT_PORT,
    host: Annotated[str, Option(metavar="ADDRESS", help="The address to listen on; 0.0.0.0 for all.")] = "127.0.0.1",
    base_url: BaseUrl = "",
    allow_host: Annotated[
        list[str] | None, Option(metavar="NAME", help="A hostname that it is published under. May be repeated.")
    ] = None,
    token: Annotated[
        str | None, Option(metavar="SECRET", help="The owner's sign-in token; by default a new one is printed.")
    ] = None,
    name: Title = "",
    about: About = None,
    submissions: Annotated[
        bool, Option("--submissions", help="Let visitors suggest sites at /submit and report listings.")
    ] = False,
    follow_links: FollowLinks = False,
    adult: Adult = False,
) -> None:
    """Serve the directory as a web site, with search, a review queue, a dashboard and a JSON API."""
    origin, path_prefix = parse_base_url(base_url)
    settings = Settings(
        token=generate_token() if token is None else token,
        is_token_generated=token is None,
        host=host,
        allowed_hosts=[parse_hostname(raw_value) for raw_value in (*(allow_host or ()), origin) if raw_value],
        adult=adult,
        accepts_submissions=submissions,
        title=name,
        about=parse_about_texts(about or ()),
        origin=origin,
        path_prefix=path_prefix,
        nofollow=not follow_links,
    )
    run_server(db, settings, port, print_warning)
