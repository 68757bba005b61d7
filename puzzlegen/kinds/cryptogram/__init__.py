"""Cryptograms: a line of text in a substitution cipher."""
