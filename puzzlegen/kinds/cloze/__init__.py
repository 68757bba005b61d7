"""A passage with gaps."""
