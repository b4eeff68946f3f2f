"""Text normalization and tokenization, shared by pages, keywords and search queries."""
