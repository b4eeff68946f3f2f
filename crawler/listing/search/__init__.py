"""The search terms of a site, and its index entry."""
