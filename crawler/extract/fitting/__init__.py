"""Fitting of the kind classifier and the main-text model. Extraction never imports this package."""
