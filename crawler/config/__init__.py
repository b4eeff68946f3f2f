"""Declaration and loading of settings."""
