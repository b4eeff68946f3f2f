"""The options that `serve` and `export html` share."""

from typing import Annotated

from typer import Option

About = Annotated[
    list[str] | None,
    Option(
        "--about",
        metavar="TEXT",
        help="A text for the home page. Repeat it, starting with zh: or fa:, for each interface language.",
    ),
]
BaseUrl = Annotated[
    str,
    Option(
        "--base-url", metavar="URL", help="The public URL, with any path prefix, such as https://example.org/links."
    ),
]
FollowLinks = Annotated[
    bool, Option("--follow-links/--nofollow", help="Whether search engines may follow the links to listed sites.")
]
