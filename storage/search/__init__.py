"""The full-text index and its ranking."""
