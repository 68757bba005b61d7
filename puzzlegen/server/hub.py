"""The whole protocol with no socket in it: lines in, events out."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Protocol

from puzzlegen.match import WordFinder
from puzzlegen.play.messages import RefusalError, first_word, split_command
from puzzlegen.server.events import Client, Clock, Close, Event, PasswordWork, send
from puzzlegen.server.match_service import MatchService
from puzzlegen.server.protocol import VERSION
from puzzlegen.server.settings import Settings
from puzzlegen.server.store import StorageError, Store
from puzzlegen.server.wordle_service import STORED_ONLY_COMMANDS, WordleService
from puzzlegen.wordle.game_words import GameWords

_KEEPALIVES_PER_TIMEOUT = 5


class _Service(Protocol):
    def connect(self, client: Client) -> str:
        """The welcome."""

    def receive(self, client: Client, line: str) -> Iterable[Event]: ...

    def disconnect(self, client: Client) -> list[Event]: ...


class Hub:
    """Whatever an event tells of has been committed by the time that it is returned."""

    def __init__(
        self,
        store: Store,
        words: GameWords,
        finder: WordFinder,
        settings: Settings,
        *,
        clock: Clock,
        on_storage_error: Callable[[StorageError], None],
    ) -> None:
        self._store = store
        self._keepalive = settings.idle_timeout / _KEEPALIVES_PER_TIMEOUT
        self._on_storage_error = on_storage_error
        self._services: dict[str, _Service] = {
            "wordle": WordleService(store, words, settings, clock),
            "match": MatchService(store, finder, settings.lang),
        }
        self._games: dict[Client, str] = {}

    def receive(self, requests: Mapping[Client, bytes]) -> list[Event]:
        """Answer one line from each client. Guesses share a commit, the slowest step by far."""
        together = {c: line for c, line in requests.items() if self._is_stored_only(c, line)}
        answer = partial(self._answer_together, together)
        events = self._or_storage_error(together, answer) if together else []
        for client, line in requests.items():
            if client not in together:
                events += self._or_storage_error([client], partial(self._answer, client, line))
        return events

    def resume(self, work: PasswordWork, result: object) -> list[Event]:
        finish = partial(_or_refusal, work.client, partial(work.then, result))
        return self._or_storage_error([work.client], finish)

    def disconnect(self, client: Client) -> list[Event]:
        game = self._games.pop(client, None)
        return self._services[game].disconnect(client) if game else []

    def _is_stored_only(self, client: Client, line: bytes) -> bool:
        command, _ = split_command(line.decode(errors="replace"))
        return self._games.get(client) == "wordle" and command in STORED_ONLY_COMMANDS

    def _answer_together(self, requests: Mapping[Client, bytes]) -> list[Event]:
        with self._store.transaction():
            return [event for request in requests.items() for event in self._answer(*request)]

    def _answer(self, client: Client, line: bytes) -> list[Event]:
        if client not in self._games:
            return self._greet(client, line.decode(errors="replace"))
        return _or_refusal(client, partial(self._route, client, line))

    def _route(self, client: Client, line: bytes) -> Iterable[Event]:
        try:
            text = line.decode()
        except UnicodeDecodeError:
            raise RefusalError("bad_text", "That line is not UTF-8 text.") from None
        if split_command(text)[0] == "ping":
            return [send(client, {"reply": "pong"})]
        return self._services[self._games[client]].receive(client, text)

    def _greet(self, client: Client, line: str) -> list[Event]:
        """Anything else ends the connection, so a web page can't slip commands into a POST."""
        command, argument = split_command(line)
        version, game = first_word(argument.lower())
        if command == "hello" and version == str(VERSION) and game in self._services:
            self._games[client] = game
            reply = {"protocol": VERSION, "game": game, "keepalive": self._keepalive}
            welcome = self._services[game].connect(client)
            return [send(client, {"reply": "hello", **reply, "text": welcome})]
        refusal = RefusalError(
            "bad_hello",
            f"This puzzlegen server speaks protocol {VERSION}. "
            f'Begin with "hello {VERSION} wordle" or "hello {VERSION} match".',
        )
        return [send(client, refusal.reply | {"protocol": VERSION}), Close(client)]

    def _or_storage_error(
        self, clients: Iterable[Client], act: Callable[[], list[Event]]
    ) -> list[Event]:
        try:
            return act()
        except StorageError as error:
            self._on_storage_error(error)
            refusal = RefusalError("storage", f"Nothing was changed, because on the server {error}")
            return [send(client, refusal.reply) for client in clients]


def _or_refusal(client: Client, act: Callable[[], Iterable[Event]]) -> list[Event]:
    try:
        return list(act())
    except RefusalError as refusal:
        return [send(client, refusal.reply)]
