"""Request and response models of the JSON API, from which the OpenAPI document is generated."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from classifier.builtin.iab import IAB_VERSION
from crawler.extract import PageKind

KIND_NAMES = ", ".join(PageKind)


class RequestBody(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Membership(BaseModel):
    category: str = Field(description="A path of ids, such as sports/football.")
    score: float = Field(description="From 0 to 1.")


class Verdict(BaseModel):
    status: str | None = Field(description="The fetch status of the page; for a site, of its first page.")
    reason: str = Field(description="The status in words; usually empty when it is ok.")
    category: str | None = Field(description="The main category, or null when none passes the threshold.")
    name: str | None = Field(description="The category's name, in English unless lang is set.")
    best_guess: str | None = Field(description="The model's best leaf, whatever the threshold.")
    score: float = Field(description="From 0 to 1. A category from a seed or an editor scores 1.")
    grade: str = Field(description="The score as one of five grades, from 'does not belong' to 'belongs'.")
    categories: list[Membership] = Field(description="All that pass the threshold, the main one first.")
    kind: str | None = Field(description=f"One of {KIND_NAMES}; null when unknown.")


class SiteFields(BaseModel):
    id: int = Field(description="Never changes, even when the site moves, and is never reused.")
    url: str
    title: str = Field(description="The site's name.")
    description: str
    language: str = Field(description="Such as en, zh or fa; empty when unknown.")
    state: str = Field(
        description="listed, failing or unsorted. Editors also see pending, delisted, hidden and removed."
    )
    updated_at: str = Field(description="When the listing last changed, in ISO 8601.")


class Site(Verdict, SiteFields):
    featured: bool
    adult: bool = Field(description="Visitors get adult sites only from a server started with --adult.")


class EditableSite(Site):
    version: str | None = Field(None, description="For editors: send it with an edit, to detect a conflict.")
    flag: str | None = Field(None, description="For editors: why the site needs review.")


class Match(Site):
    snippet: str | None = Field(None, description="With q: the passage that matched, as plain text.")
    highlights: list[tuple[int, int]] | None = Field(None, description="Start and end of each match in the snippet.")


class Sites(BaseModel):
    items: list[Match]
    total: int = Field(description="The number of sites on all pages.")
    next: str | None = Field(description="Send this as cursor for the next page; null on the last.")
    capped: bool | None = Field(None, description="With q: always false, because total counts every match.")
    facets: dict[str, int] | None = Field(None, description="With q: the matches in and under each category.")
    languages: dict[str, int] | None = Field(None, description="With q: the matches by language, without that filter.")
    kinds: dict[str, int] | None = Field(None, description="With q: the matches by kind, without that filter.")


class Page(Verdict):
    url: str
    site: str
    site_id: int
    site_name: str = Field(description="The name that the page gives its site; empty when it gives none.")
    title: str
    language: str
    fetched_at: str
    adult: bool | None = Field(description="Null until its content has been assessed.")


class Pages(BaseModel):
    items: list[Page]


class Change(BaseModel):
    id: int
    cursor: int
    gone: bool = Field(description="True: drop this id from your index. False: store the site under it.")
    site: Site | None = Field(description="Null when gone is true, unless you are an editor.")


class Changes(BaseModel):
    items: list[Change]
    cursor: int = Field(description="Send this as cursor next time.")
    more: bool = Field(description="Whether more changes are waiting now.")


class Undo(RequestBody):
    version: str | None = Field(None, description="The version that you read. Without it, no conflict is detected.")


class Edit(Undo):
    categories: list[str] = Field([], max_length=50, description="Replace the site's categories with these.")
    add: list[str] = Field([], max_length=50, description="Add these categories.")
    remove: list[str] = Field([], max_length=50, description="Remove these categories.")
    accept: bool = Field(False, description="Keep its categories permanently; an unsorted site gets its best guess.")
    reset: bool = Field(False, description="Restore the categories of the seed or the model.")
    hidden: bool | None = None
    featured: bool | None = None
    adult: bool | None = Field(None, description="Mark its current content as adult, or as not adult.")
    title: str | None = Field(None, description="An empty string restores the crawled value.")
    description: str | None = Field(None, description="An empty string restores the crawled value.")
    kind: str | None = Field(None, description="An empty string restores the crawled value.")


class Conflict(BaseModel):
    detail: str = Field(description="The error message.")
    differences: dict[str, Any] = Field(description="The current value of each field that has changed.")
    site: EditableSite


class HistoryEntry(BaseModel):
    at: datetime
    kind: str = Field(description="Such as added, moved, labelled, retitled or undone.")
    before: str | None
    after: str | None
    actor: str = Field(description="crawl, model, seed, editor or category.")
    editor_name: str | None = Field(description="The account that made the change, if one did.")


class History(BaseModel):
    items: list[HistoryEntry]


class ReviewQueue(BaseModel):
    items: list[EditableSite]
    total: int


class Category(BaseModel):
    id: str
    parent: str | None
    name: str = Field(description="In English unless lang is set.")
    names: dict[str, str] = Field(description="By language.")
    descriptions: dict[str, str] = Field(description="By language.")
    position: int = Field(description="Among its siblings: 1 is first, -1 is last, and 0 is by name.")
    keywords: list[str] = Field(description="The owner's keywords, for an exported taxonomy.")
    mappings: dict[str, list[str]] = Field(description="Its names in other schemes, such as curlie and iab.")
    iab_id: str | None = Field(description=f"Its id in the IAB Content Taxonomy {IAB_VERSION}.")
    sites: int = Field(description="The listed sites in it and under it.")


class Categories(BaseModel):
    items: list[Category]


class CategoryFields(RequestBody):
    names: dict[str, str] = Field({}, max_length=50, description="By language. An empty string removes one.")
    descriptions: dict[str, str] = Field({}, max_length=50, description="By language. An empty string removes one.")
    position: int | None = Field(None, description="Among its siblings: 1 is first, -1 is last, and 0 is by name.")
    keywords: list[str] | None = Field(None, description="For an exported taxonomy.")


class NewCategory(CategoryFields):
    path: str = Field(max_length=1000, description="The new id, such as sports/curling.")
    force: bool = Field(False, description="Add it even if it resembles the name of one of the model's categories.")


class CategoryEdit(CategoryFields):
    move_to: str | None = Field(None, max_length=1000, description="The new parent, / for the top, or the new path.")


class CategoryMerge(RequestBody):
    source: str = Field(max_length=1000, description="The category to remove.")
    target: str = Field(max_length=1000, description="The category that receives its sites and subcategories.")


class CategoryDeletion(BaseModel):
    moved_to: str | None = Field(description="The parent that received its sites; null for a top-level category.")
    sites: int = Field(description="The number of sites whose categories changed.")


class ErrorResponse(BaseModel):
    detail: str = Field(description="The error message.")
