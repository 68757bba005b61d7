"""From a reading's items to words: a kind takes or leaves each, by its own limits."""
