"""Readers for user-supplied files: seed lists, spreadsheets and bookmarks."""
