"""A book on paper: its interior, its cover, and the printer's rules for both."""
