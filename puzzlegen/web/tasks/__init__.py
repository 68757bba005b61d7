"""What the page can ask for. Tasks run in worker processes, and keep nothing."""
