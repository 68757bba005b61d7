"""Words to match with their clues."""
