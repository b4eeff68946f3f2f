"""The directory in SQL: tables, migrations, queries and search."""
