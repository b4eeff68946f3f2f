"""Aggregation of a site's pages into its verdict, its adult status and its listing text."""
