"""A vocabulary test."""
