"""Pure state transitions of a site: visits, redirects, merges, failures and edits."""
