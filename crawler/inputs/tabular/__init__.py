"""CSV, TSV and Excel readers."""
