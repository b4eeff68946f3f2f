"""Rendering of script-only pages in Chromium. `browser` and `page_load` need the `render` extra."""
