"""Site rows: registration, updates, edits, history and the change feed."""
