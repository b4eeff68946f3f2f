"""Classification of a page by its kind: what it is, as opposed to its topic."""
