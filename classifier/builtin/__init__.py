"""The built-in models, `web` and `clc`, with the taxonomies that they are built from."""
