"""Scrambled words, with a box for each letter."""
