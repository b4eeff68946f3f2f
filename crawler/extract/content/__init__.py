"""Main-text extraction and the twelve positions."""
