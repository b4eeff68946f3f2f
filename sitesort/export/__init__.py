"""Exports of a directory in formats that other programs read."""
