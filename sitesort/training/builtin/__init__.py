"""The command that rebuilds the built-in models from the public data sets."""
