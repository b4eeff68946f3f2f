"""Page input formats and their parallel processing."""
