"""A view as a Word file: grids are tables, and clues are text."""
