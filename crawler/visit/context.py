"""The state shared by the visits of one shard in one run."""

from dataclasses import dataclass

from crawler.listing.finishing import ListingContext


class JobOwnershipLostError(Exception):
    """The shard's job was given to another worker, or its run has ended."""


@dataclass(frozen=True)
class ShardContext(ListingContext):
    job_id: int | None = None  # None on one machine, where a process owns a shard for as long as it lives
