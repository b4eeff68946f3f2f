"""Seed file readers."""
