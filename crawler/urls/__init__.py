"""URL parsing, site scopes, registered domains and IP address classes."""
