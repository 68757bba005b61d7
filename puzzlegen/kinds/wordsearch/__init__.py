"""Word searches: every word in, each exactly once, and never a rude one."""
