"""The three-level fuzzy evaluators and their explanations."""
