"""Look, say, cover, write, check."""
