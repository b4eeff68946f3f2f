"""Readers for the file formats that hold many pages."""
