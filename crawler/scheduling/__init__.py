"""Run control: seeding, shard dispatch, discovery and failure accounting."""
