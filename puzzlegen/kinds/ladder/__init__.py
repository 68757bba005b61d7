"""Word ladders: COLD, CORD, CARD, WARD, WARM."""
