"""Cluster mode: Procrastinate runs a job for each shard, on the directory's own PostgreSQL."""
