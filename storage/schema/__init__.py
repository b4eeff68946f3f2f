"""Tables, column types and row records."""
