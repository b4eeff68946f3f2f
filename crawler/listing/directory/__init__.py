"""The directory's model, categories, withheld scopes and row format."""
