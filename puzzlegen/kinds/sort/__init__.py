"""Words to put under their headings."""
