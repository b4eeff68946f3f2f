"""The records that are written to and read from the database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import Enum, IntEnum, StrEnum, auto
from typing import Any

from storage.schema.flags import POOR_LISTING_FLAG_CODES, Flag, remove_flags
from storage.schema.versions import VersionedField, compute_version

ADULT_CATEGORY = "adult"
RESTRICTION_ERROR_KINDS = ("private-address", "domain-list", "needs-render")  # the options of a run exclude the site

Scores = Sequence[tuple[str, float]]


def is_adult_category(category_id: str | None) -> bool:
    return (category_id or "").partition("/")[0].casefold() == ADULT_CATEGORY


def has_adult_category(scores: Scores) -> bool:
    return any(is_adult_category(category_id) for category_id, _ in scores)


def get_utc_now() -> datetime:
    return datetime.now(UTC)


class State(StrEnum):
    PENDING = "pending"
    LISTED = "listed"
    UNSORTED = "unsorted"
    FAILING = "failing"
    DELISTED = "delisted"
    HIDDEN = "hidden"
    REMOVED = "removed"


class Health(StrEnum):
    """The crawler's view of a site. Together with the editor overrides it determines the `State`."""

    PENDING = "pending"
    ALIVE = "alive"
    UNREADABLE = "unreadable"  # the server responds, but has no content that can or may be read
    FAILING = "failing"
    DELISTED = "delisted"
    REMOVED = "removed"


class Actor(StrEnum):
    """The origin of a change to a site."""

    CRAWL = "crawl"
    MODEL = "model"
    SEED = "seed"
    EDITOR = "editor"
    CATEGORY = "category"  # a category was merged, moved or deleted


class CategoryOrigin(StrEnum):
    MODEL = "model"
    SEED = "seed"
    EDITOR = "editor"


class ReviewPriority(IntEnum):
    """The parts of the review queue, in order."""

    DISPUTED = 0  # flagged for its content, its location or a report
    POOR_LISTING = 1
    UNREVIEWED = 2


class ChangeKind(StrEnum):
    """The type of a history entry. An entry for a site that leaves the directory is named after its new `State`."""

    ADDED = "added"
    RELISTED = "relisted"
    MOVED = "moved"
    REDIRECTED = "redirected"
    SEEDED = "given"
    FLAGGED = "flagged"
    LABELLED = "labelled"
    ACCEPTED = "accepted"
    RESET = "reset"
    UNHIDDEN = "unhidden"
    RETITLED = "retitled"
    DESCRIBED = "described"
    KIND = "kind"
    FEATURED = "featured"
    UNFEATURED = "unfeatured"
    MARKED_ADULT = "marked-adult"
    CLEARED_ADULT = "cleared-adult"
    APPROVED = "approved"
    UNDONE = "undone"
    PENDING = "pending"
    UNSORTED = "unsorted"
    FAILING = "failing"
    DELISTED = "delisted"
    HIDDEN = "hidden"
    REMOVED = "removed"


class RunKind(StrEnum):
    CRAWL = "crawl"
    RECLASSIFY = "reclassify"
    IMPORT = "import"


class RunOutcome(StrEnum):
    DONE = "done"
    OUT_OF_TIME = "out of time"
    INTERRUPTED = "interrupted"
    NETWORK_DOWN = "network down"


@dataclass(frozen=True, slots=True)
class SiteAddress:
    url: str
    key: str  # the scope key, which is equal for all URLs of one site
    domain: str
    shard: int


@dataclass(frozen=True, slots=True)
class NewSite:
    address: SiteAddress
    categories: Sequence[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    is_submission: bool = False


@dataclass(frozen=True)
class StoredVerdict:
    """The classification of a site or a page."""

    category: str | None = None
    best_guess: str | None = None
    score: float = 0.0
    categories: Scores = ()  # all that pass the threshold, `category` first


@dataclass(frozen=True, slots=True)
class CrawledListing:
    """The listing from the last successful visit, before editor overrides."""

    title: str = ""
    description: str = ""
    verdict: StoredVerdict = StoredVerdict()
    kind: str | None = None
    problems: tuple[str, ...] = ()  # the flag codes for a poor title or description
    expires_at: datetime | None = None  # the earliest `unavailable_after` of its pages


@dataclass(frozen=True, slots=True)
class Overrides:
    """Values set by editors. None means that the crawled value applies."""

    categories: Sequence[str] | None = None
    title: str | None = None
    description: str | None = None
    hidden: bool = False
    kind: str | None = None
    featured: bool = False
    adult: bool = False  # marked as adult, whatever its content
    approved_content_hash: int | None = None  # the `Site.adult_content_hash` that an editor declared not adult


@dataclass(frozen=True, slots=True)
class Schedule:
    """Where and when a site is next visited."""

    domain: str  # the registered domain of `Site.start_url`
    shard: int
    due_at: datetime | None = None
    interval: float | None = None  # seconds between visits; None before the first successful visit
    visit_number: int = 1  # of the visit in progress, or else of the next one


@dataclass(frozen=True, slots=True)
class RedirectState:
    """The state of a site whose entry page redirects out of its scope."""

    pending_url: str | None = None  # the redirect target; the listing moves once content is found there
    source_url: str | None = None  # the former URL, as long as its redirect is temporary
    hop_count: int = 0
    merge_target_id: int | None = None  # the site that it redirects to permanently and was merged into


@dataclass(frozen=True, slots=True)
class FailureState:
    is_pending: bool = False  # the last visit failed, and the end of the run decides whether that counts
    consecutive_count: int = 0
    first_failed_at: datetime | None = None
    skip_reason: str = ""  # why the last run could not or did not visit the site; never public


@dataclass(frozen=True, slots=True)
class Site:
    """A row of `sites`."""

    id: int
    url: str
    # Derived from the other fields, by `storage.sites.derived_fields`
    state: str
    title: str
    description: str
    category: str | None
    score: float
    kind: str | None
    shown: bool  # listed, or failing with a category from an earlier visit
    visible: bool  # shown, or readable without a category
    adult: bool
    listed_at: datetime | None  # when it was first shown
    review_priority: int | None  # None if it is not in the review queue
    revision: int  # increases, in commit order, whenever the listing changes
    updated_at: datetime
    # Set by a `SiteUpdate`
    language: str
    status: str | None  # of the entry page
    reason: str
    flags: tuple[Flag, ...]
    seed_columns: Mapping[str, str]
    seed_categories: Sequence[str]
    health: str
    crawled: CrawledListing
    model_id: int | None  # the model of `verdict`; None if the site has no stored content
    adult_content_hash: int | None  # identifies its last readable content if that is adult, and is otherwise None
    is_submission: bool  # suggested by a visitor, and not yet approved
    needs_upgrade: bool  # written by an earlier release, and not yet assessed and indexed by this one
    removed_with_id: int | None  # the covering site whose removal removed it
    run_id: int | None  # of the last visit
    visited_at: datetime | None
    alive_at: datetime | None  # the last visit that found content
    error_kind: str | None
    overrides: Overrides
    schedule: Schedule
    redirect: RedirectState
    failure: FailureState

    @property
    def start_url(self) -> str:
        """The URL at which the next visit starts or resumes."""
        return self.redirect.pending_url or self.redirect.source_url or self.url

    @property
    def verdict(self) -> StoredVerdict:
        """The model's verdict."""
        return self.crawled.verdict

    @property
    def assigned_categories(self) -> Sequence[str] | None:
        """The categories from an editor or the seed, which take precedence over the model's."""
        return self.overrides.categories if self.overrides.categories is not None else self.seed_categories or None

    @property
    def categories(self) -> Scores:
        assigned = self.assigned_categories
        return tuple(self.verdict.categories if assigned is None else ((category, 1.0) for category in assigned))

    @property
    def category_origin(self) -> CategoryOrigin:
        if self.overrides.categories is not None:
            return CategoryOrigin.EDITOR
        return CategoryOrigin.SEED if self.seed_categories else CategoryOrigin.MODEL

    @property
    def featured(self) -> bool:
        return self.overrides.featured

    @property
    def flag(self) -> str | None:
        """The English text of the flags. Those for a poor title or description appear only if there is no other."""
        return "; ".join(map(str, remove_flags(self.flags, POOR_LISTING_FLAG_CODES) or self.flags)) or None

    @property
    def is_disputed(self) -> bool:
        """Whether the site has a flag other than those for a poor title or description."""
        return any(flag.code not in POOR_LISTING_FLAG_CODES for flag in self.flags)

    @property
    def version(self) -> str:
        """A token that changes with the fields that an editor sees. See `storage.schema.versions`."""
        return compute_version(self.get_versioned_fields())

    def get_versioned_fields(self) -> dict[str, VersionedField]:
        category_ids = [category_id for category_id, _ in self.categories]
        return {
            "url": VersionedField(self.url),
            "title": VersionedField(self.title),
            "description": VersionedField(self.description),
            "categories": VersionedField(
                category_ids, (self.category_origin.value, category_ids or self.verdict.best_guess)
            ),
            "hidden": VersionedField(self.overrides.hidden, self.is_submission),
            "kind": VersionedField(self.kind),
            "featured": VersionedField(self.featured),
            "adult": VersionedField(self.adult, self.adult_content_hash),
            "flag": VersionedField(self.flag),
        }

    @property
    def listed_verdict(self) -> StoredVerdict:
        """The model's verdict with the assigned categories applied."""
        return StoredVerdict(self.category, self.verdict.best_guess, self.score, self.categories)


class Unset(Enum):
    UNSET = auto()


UNSET = Unset.UNSET


@dataclass(frozen=True, slots=True)
class SiteUpdate:
    """New values for the non-derived fields of a `Site`. A field that is `UNSET` keeps its value."""

    url: str | Unset = UNSET
    language: str | Unset = UNSET
    status: str | Unset | None = UNSET
    reason: str | Unset = UNSET
    flags: tuple[Flag, ...] | Unset = UNSET
    seed_columns: Mapping[str, str] | Unset = UNSET
    seed_categories: Sequence[str] | Unset = UNSET
    health: str | Unset = UNSET
    crawled: CrawledListing | Unset = UNSET
    model_id: int | Unset | None = UNSET
    adult_content_hash: int | Unset | None = UNSET
    is_submission: bool | Unset = UNSET
    needs_upgrade: bool | Unset = UNSET
    removed_with_id: int | Unset | None = UNSET
    run_id: int | Unset = UNSET
    visited_at: datetime | Unset = UNSET
    alive_at: datetime | Unset = UNSET
    error_kind: str | Unset | None = UNSET
    overrides: Overrides | Unset = UNSET
    schedule: Schedule | Unset = UNSET
    redirect: RedirectState | Unset = UNSET
    failure: FailureState | Unset = UNSET

    def apply(self, site: Site) -> Site:
        """Return `site` with the new values. Its derived fields are not recomputed."""
        return replace(site, **{name: value for name in self.__slots__ if (value := getattr(self, name)) is not UNSET})


@dataclass(frozen=True)
class PageRecord:
    """The result of requesting one URL."""

    url: str
    status: str
    reason: str
    fetched_at: datetime
    visit_number: int  # of the last visit that reached the page
    changed: bool = True  # in that visit
    fetch_order: int = 0  # the page's index in that visit; the entry page has the lowest
    error_kind: str | None = None
    title: str = ""
    description: str = ""
    site_name: str = ""
    language: str = ""
    text_hash: int = 0
    etag: str = ""
    last_modified: str = ""
    target_urls: Sequence[str] = ()  # the target of a redirect, or the frames of a frameset
    is_permanent: bool = False  # the redirect is a 301 or 308
    kind: str | None = None
    adult: bool | None = None  # of its last readable content; None until the site is finished
    nosnippet: bool = False
    noarchive: bool = False
    unavailable_after: datetime | None = None
    is_rendered: bool = False  # its content came from a browser

    @property
    def is_quotable(self) -> bool:
        """Whether its robots directives allow its text to be shown."""
        return not (self.nosnippet or self.noarchive)


@dataclass(frozen=True)
class PageContent:
    positions: bytes | None  # None for a page that has links but no text
    text: str
    links: bytes
    other_text: str = ""  # visible lines that are in no position


@dataclass(frozen=True)
class ClassifiedPage:
    url: str
    status: str
    reason: str
    verdict: StoredVerdict = StoredVerdict()
    adult: bool = False


@dataclass(frozen=True, slots=True)
class CategoryRecord:
    id: str
    name: str
    names: Mapping[str, str] = field(default_factory=dict)
    mappings: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class ModelRecord:
    id: int
    name: str
    digest: str
    tokenizer: int


@dataclass(frozen=True, slots=True)
class Run:
    id: int
    kind: str
    model_id: int
    options: Mapping[str, Any] = field(repr=False)
    started_at: datetime
    ended_at: datetime | None
    outcome: str | None
    sites: int
    pages: int
    statuses: Mapping[str, int]
    categories: Mapping[str, int]
