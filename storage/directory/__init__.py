"""Directory queries, categories and the stored model."""
