"""Construction of the built-in models. Nothing here is imported at classification time."""
