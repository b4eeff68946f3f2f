"""Classification, extraction and explanation of input pages."""
