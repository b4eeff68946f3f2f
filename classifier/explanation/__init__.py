"""Explanation of a verdict: the evidence for each category, by position, part of speech and word."""
