"""The terminal clients of the game server."""
