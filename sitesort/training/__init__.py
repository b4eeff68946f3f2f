"""Training and evaluation workflows."""
