"""Aggregation of page memberships into site memberships."""
