"""A new password for a player who has forgotten theirs."""

import secrets
from collections.abc import Callable
from contextlib import closing

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
from puzzlegen.server import credentials
from puzzlegen.server.database import ServerFolder
from puzzlegen.server.store import Store
from puzzlegen.text import quoted

# With no vowels it spells nothing, and no two of these look alike.
_LETTERS = "bcdfghjkmnpqrstvwxz23456789"
_LENGTH = 10


def made_up_password() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def reset_password(folder: ServerFolder, name: str, ask: Callable[[], str]) -> str:
    """Gives the player's name as registered. A running server sees the change at the next login."""
    with closing(folder.open_to_change()) as connection:
        store = Store(connection)
        if (player := store.player(credentials.normal_name(name))) is None:
            raise PuzzlegenError(
                Notice(
                    "unknown-player",
                    "no player in {path} is called {name}. Check the name and {--data}.",
                    path=folder.path,
                    name=quoted(name),
                )
            )
        if len(password := ask()) > credentials.LONGEST_PASSWORD:
            raise PuzzlegenError(
                f"a password has at most {credentials.LONGEST_PASSWORD} characters."
            )
        store.set_password(player, credentials.hash_password(password))
        return player.name
