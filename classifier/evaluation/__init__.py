"""Model evaluation against labelled pages."""
