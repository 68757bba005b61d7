"""Codewords: a filled grid with a number for each letter."""
