"""PDF pages: worksheets, keys and books."""
