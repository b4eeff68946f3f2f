"""Editor accounts and their browser sessions."""
