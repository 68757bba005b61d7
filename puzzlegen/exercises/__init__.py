"""Five small kinds of worksheet, a folder each, and what they share."""
