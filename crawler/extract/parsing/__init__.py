"""Decoding, HTML parsing and text layout, within size limits."""
