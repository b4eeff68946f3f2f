"""The page kinds."""

from enum import StrEnum


class PageKind(StrEnum):
    ARTICLE = "article"
    SERVICE = "service"
    PRODUCT = "product"
    COLLECTION = "collection"
    FORUM = "forum"
    LISTING = "listing"
    DOCUMENTATION = "documentation"
