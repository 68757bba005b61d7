"""What every kind draws its pages with, and the painting of those pages."""
