"""The mapping from a model's category ids to the directory's, which follows the owner's moves, merges and deletions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

from sqlalchemy import Connection, delete, insert, select

from storage.database import execute_many
from storage.schema.category_paths import get_ancestor_ids
from storage.schema.category_tables import category_redirects
from storage.schema.records import Scores, StoredVerdict

_TARGETS = select(category_redirects.c.source, category_redirects.c.target)


@dataclass(frozen=True, slots=True)
class CategoryMapping:
    """`targets` maps a source id to its replacement, or to None if it has none. Other ids map to themselves."""

    targets: Mapping[str, str | None] = field(default_factory=dict)

    def map_category(self, category_id: str | None) -> str | None:
        return category_id and self.targets.get(category_id, category_id)

    def map_categories(self, category_ids: Iterable[str]) -> list[str]:
        return [category_id for category_id, _ in self._map_scores([(source, 1.0) for source in category_ids])]

    def map_verdict(self, verdict: StoredVerdict) -> StoredVerdict:
        """Return `verdict` with mapped ids. If its main category was deleted, the next one takes its place."""
        if not self.targets:
            return verdict
        scores = self._map_scores(verdict.categories)
        category_id, score = scores[0] if scores else (None, verdict.score)
        return StoredVerdict(category_id, self.map_category(verdict.best_guess), score, scores)

    def _map_scores(self, scores: Scores) -> Scores:
        """Merged categories keep the higher score. An ancestor of another category is dropped as redundant."""
        if not any(source in self.targets for source, _ in scores):
            return tuple(scores)
        mapped: dict[str, float] = {}
        for source, score in scores:
            if target := self.map_category(source):
                mapped[target] = max(score, mapped.get(target, 0.0))
        ancestor_ids = {ancestor_id for target in mapped for ancestor_id in get_ancestor_ids(target)[:-1]}
        return tuple((target, score) for target, score in mapped.items() if target not in ancestor_ids)


@dataclass(frozen=True, slots=True)
class CategoryRedirect:
    source: str
    target: str | None
    names: Sequence[str] = ()


def load_category_mapping(connection: Connection) -> CategoryMapping:
    return CategoryMapping(dict(connection.execute(_TARGETS).all()))


def load_redirects(connection: Connection) -> list[CategoryRedirect]:
    return [CategoryRedirect(*row) for row in connection.execute(select(category_redirects))]


def add_redirects(connection: Connection, redirects: Sequence[CategoryRedirect]) -> None:
    """Store `redirects`, and point the earlier redirects to their sources at the new targets."""
    mapping = CategoryMapping({redirect.source: redirect.target for redirect in redirects})
    earlier = [replace(item, target=mapping.map_category(item.target)) for item in load_redirects(connection)]
    # If a source already has a redirect, its id was reused, and that redirect is for the model's category.
    rows = {redirect.source: asdict(redirect) for redirect in (*redirects, *earlier)}
    connection.execute(delete(category_redirects))
    execute_many(connection, insert(category_redirects), [row for key, row in rows.items() if row["target"] != key])


def delete_redirect(connection: Connection, source: str) -> None:
    connection.execute(delete(category_redirects).where(category_redirects.c.source == source))
