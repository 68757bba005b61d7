"""Registering, logging in, and who is logged in where."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from puzzlegen.play.messages import RefusalError, first_word
from puzzlegen.server import credentials
from puzzlegen.server.events import Client, Clock, Event, PasswordWork, send
from puzzlegen.server.limits import LoginThrottle
from puzzlegen.server.store import Player, Store
from puzzlegen.text import quoted


class _Login(NamedTuple):
    client: Client
    number: int


class Accounts:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._throttle = LoginThrottle()
        self._players: dict[Client, Player] = {}
        self._logins: dict[int, _Login] = {}  # by the player's id
        self.logins = 0

    def logged_in(self, after: int = 0) -> tuple[Client, ...]:
        """Everyone, or those who came after so many `logins`."""
        return tuple(login.client for login in self._logins.values() if login.number > after)

    def player(self, client: Client) -> Player:
        if (player := self._players.get(client)) and self._store.player(player.name) != player:
            self.leave(client)  # the password was reset, perhaps because this is an intruder
        if client not in self._players:
            raise RefusalError("not_logged_in", "You are not logged in. Type: login NAME PASSWORD")
        return self._players[client]

    def register(self, client: Client, argument: str) -> Iterator[Event]:
        name, password = _name_and_password("register", argument)
        self._require_free(name)

        def save(password_hash: str) -> Iterator[Event]:
            self._require_free(name)  # another connection may have been quicker
            self._store.add_player(name, password_hash)
            yield send(client, {"reply": "register", "name": name})

        yield PasswordWork(client, partial(credentials.hash_password, password), save)

    def login(
        self, client: Client, argument: str, welcome: Callable[[Player], Iterable[Event]]
    ) -> Iterator[Event]:
        if current := self._players.get(client):
            raise RefusalError(
                "already_logged_in",
                f"You are already logged in as {current.name} on this connection.",
            )
        name, password = _name_and_password("login", argument)
        if (player := self._store.player(name)) is None:
            raise RefusalError("unknown_name", f"No player is called {name}. Register first.")

        def admit(matches: bool) -> Iterator[Event]:
            if not matches or self._store.player(name) != player:  # it may have been reset since
                raise RefusalError("wrong_password", f"Wrong password for {player.name}.")
            replies = list(welcome(player))  # first, since the database may fail
            self._throttle.forgive(player)
            self._throttle.forgive(client)
            if previous := self._logins.get(player.id):
                self.leave(previous.client)
                yield send(previous.client, {"push": "taken_over", "name": player.name})
            self.logins += 1
            self._players[client] = player
            self._logins[player.id] = _Login(client, self.logins)
            yield from replies

        # Never by address: a whole class may share one.
        delay = max(self._throttle.delay(key, self._clock()) for key in (player, client))
        check = partial(credentials.password_matches, player.password_hash, password)
        yield PasswordWork(client, check, admit, delay)

    def leave(self, client: Client) -> None:
        if player := self._players.pop(client, None):
            del self._logins[player.id]

    def _require_free(self, name: str) -> None:
        if self._store.player(name):
            raise RefusalError("name_taken", f"The name {name} is taken. Choose another.")


def _name_and_password(command: str, argument: str) -> tuple[str, str]:
    typed_name, password = first_word(argument)
    name = credentials.normal_name(typed_name)
    if not credentials.is_name(name):
        fault = f"{quoted(name)} can't be a name" if name else f"Type: {command} NAME PASSWORD"
        raise RefusalError("bad_name", f"{fault}. A name is {credentials.NAME_RULE}.")
    if not password:
        raise RefusalError(
            "empty_password", f"The password is empty. Type: {command} NAME PASSWORD"
        )
    if len(password) > credentials.LONGEST_PASSWORD:
        raise RefusalError(
            "long_password", f"A password has at most {credentials.LONGEST_PASSWORD} characters."
        )
    return name, password
