"""Semi-supervised adaptation of a fuzzy model to a collection of sites or pages, of which some may be labelled."""
