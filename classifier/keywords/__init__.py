"""Word weights from the keywords of a taxonomy."""
