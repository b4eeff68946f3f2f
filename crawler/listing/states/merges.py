"""What a site inherits from another site that redirects to it permanently."""

from dataclasses import replace

from storage.schema.flags import Flag, FlagCode, add_flags
from storage.schema.records import Overrides, Site, SiteUpdate


def build_merge_update(source: Site, target: Site) -> SiteUpdate:
    """Return the update of `target`, given `source` as it was before the visit. The target's own values win.

    A domain may have been sold, so of the overrides only the categories and the adult mark are inherited, and the
    target is flagged for review. The source is still visited after the merge, but passes them on only once.
    """
    update = SiteUpdate(
        seed_categories=target.seed_categories or source.seed_categories,
        seed_columns={**source.seed_columns, **target.seed_columns},
    )
    if source.redirect.merge_target_id == target.id or source.overrides == Overrides():
        return update
    categories = source.overrides.categories if target.assigned_categories is None else target.overrides.categories
    flag = Flag(FlagCode.MERGED_HIDDEN if source.overrides.hidden else FlagCode.MERGED_EDITED, {"url": source.url})
    return replace(
        update,
        overrides=replace(
            target.overrides, categories=categories, adult=target.overrides.adult or source.overrides.adult
        ),
        flags=add_flags(target.flags, flag),
    )
