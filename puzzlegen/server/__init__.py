"""The game server, its storage and its clients. See docs/server.md and docs/protocol.md."""
