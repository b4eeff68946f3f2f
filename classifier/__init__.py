"""Text classification: tokenization, taxonomies, the fuzzy evaluator and the other methods."""
