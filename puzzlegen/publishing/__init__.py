"""Many puzzles at once: class sets and books."""
