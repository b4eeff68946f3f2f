"""Queries and edits on a directory."""
