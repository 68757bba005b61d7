"""Newspaper grids: their patterns, filling them with words, and solving them in cipher."""
