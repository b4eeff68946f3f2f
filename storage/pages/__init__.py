"""Page rows, contents and links."""
