"""From a file, as its author saved it, to words and clues."""
