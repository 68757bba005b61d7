"""The jobs behind every front end: sheets, class sets and books, on bytes and values."""
