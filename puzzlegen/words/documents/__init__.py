"""Workbooks and word processors' files as rows of text, for word lists and class lists alike."""
