"""The name, title and description under which a page or a site is listed."""
