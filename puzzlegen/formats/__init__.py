"""Files for other programs, and for printing a puzzle again."""
