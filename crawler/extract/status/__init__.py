"""Page status codes and their detection."""
