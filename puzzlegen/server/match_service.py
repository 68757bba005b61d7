"""Three Letter Match on the server: the local game, with shared games and a leaderboard."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import filterfalse

from puzzlegen.match import MatchGame, WordFinder
from puzzlegen.play.match_session import MANUAL, WELCOME, MatchSession, Table
from puzzlegen.play.messages import Message, RefusalError
from puzzlegen.server.credentials import is_initials
from puzzlegen.server.events import Client, Close, Event, Send, send
from puzzlegen.server.store import MatchScore, Store
from puzzlegen.text import quoted, tidy
from puzzlegen.words import hides_rude, is_rude

MOST_PLAYERS = 200  # in one game, with those who have finished

_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 5
_LEADERBOARD_SIZE = 10

_SHARED_MANUAL = f"""{MANUAL}
  join CODE     enter another player's game: a word counts for whoever finds it first,
                and the full list comes when the last player has finished
  record ABC    after a game, save its score under your initials
  leaderboard   show the best scores"""


@dataclass
class _Room(Table):
    code: str
    clients: list[Client] = field(default_factory=list)  # by player number
    playing: set[Client] = field(default_factory=set)


class MatchService:
    def __init__(self, store: Store, finder: WordFinder, lang: str | None) -> None:
        self._store = store
        self._finder = finder
        self._lang = lang
        self._rooms: dict[str, _Room] = {}
        self._sessions: dict[Client, _SharedSession] = {}

    def connect(self, client: Client) -> str:
        self._sessions[client] = _SharedSession(
            self._finder, self._lang, client, self._rooms, self._store
        )
        return WELCOME

    def receive(self, client: Client, line: str) -> Iterator[Event]:
        session = self._sessions[client]
        reply = session.handle(line)
        yield send(client, reply)
        yield from session.take_pushes()
        if reply["reply"] == "bye":
            yield Close(client)

    def disconnect(self, client: Client) -> list[Event]:
        session = self._sessions.pop(client)
        session.handle("quit")
        return session.take_pushes()


class _SharedSession(MatchSession):
    manual = _SHARED_MANUAL

    def __init__(
        self,
        finder: WordFinder,
        lang: str | None,
        client: Client,
        rooms: dict[str, _Room],
        store: Store,
    ) -> None:
        super().__init__(finder, lang)
        self._client = client
        self._rooms = rooms
        self._store = store
        self._unrecorded: Message | None = None
        self._pushes: list[Event] = []

    def take_pushes(self) -> list[Event]:
        pushes, self._pushes = self._pushes, []
        return pushes

    def _commands(self) -> dict[str, Callable[[str], Message]]:
        more = {"join": self._join, "record": self._record, "leaderboard": self._leaderboard}
        return {**super()._commands(), **more}

    def _begin(self, game: MatchGame) -> Message:
        while (code := _random_code()) in self._rooms or hides_rude(code):
            pass
        self._rooms[code] = _Room(game, code)
        return self._enter(self._rooms[code])

    def _join(self, code: str) -> Message:
        self._require_no_game()
        if not code:
            raise RefusalError("unknown_code", "Type join, and the code that another player has.")
        if (room := self._rooms.get(tidy(code).upper())) is None:
            raise RefusalError("unknown_code", f"No running game has the code {quoted(code)}.")
        if self._client in room.clients:
            raise RefusalError("already_finished", "You have already finished that game.")
        if len(room.clients) >= MOST_PLAYERS:
            raise RefusalError("game_full", f"That game already has {MOST_PLAYERS} players.")
        room.game = room.game.with_new_player()
        joined = {"push": "joined", "player": len(room.clients) + 1}
        self._pushes.append(Send(tuple(room.playing), joined))
        return self._enter(room)

    def _enter(self, room: _Room) -> Message:
        self._table, self._player = room, len(room.clients)
        room.clients.append(self._client)
        room.playing.add(self._client)
        return {"pattern": room.game.pattern, "code": room.code, "player": self._player + 1}

    def _scoreboard(self, _: str) -> Message:
        return _standing_in(self._room(), self._player)

    def _list(self, _: str) -> Message:
        room = self._room()
        final = self._finish()
        return final if room.playing else self._full_list(room, self._player)

    def _quit(self, argument: str) -> Message:
        if self._table:
            room = self._room()
            if len(room.clients) > 1 and room.playing == {self._client}:
                self._push_list(room, self._player)  # the last to finish gets the list too
        return super()._quit(argument)

    def _finish(self) -> Message:
        room = self._room()
        self._unrecorded = final = super()._finish()
        room.playing.remove(self._client)
        if room.playing:
            finished = {"push": "finished", "player": self._player + 1, "score": final["score"]}
            self._pushes.append(Send(tuple(room.playing), finished))
        else:
            del self._rooms[room.code]
            for player in range(len(room.clients)):
                if player != self._player:
                    self._push_list(room, player)
        return final

    def _push_list(self, room: _Room, player: int) -> None:
        push = {"push": "list", **self._full_list(room, player)}
        self._pushes.append(send(room.clients[player], push))

    def _full_list(self, room: _Room, player: int) -> Message:
        words = self._finder.matches(room.game.pattern)
        by_others = (word for word, finder in room.game.finders.items() if finder != player)
        taken = sorted(filterfalse(is_rude, by_others))
        return {**_standing_in(room, player), "words": words, "taken": taken}

    def _record(self, text: str) -> Message:
        if (final := self._unrecorded) is None or self._table:
            raise RefusalError(
                "nothing_to_record", "Finish a game first. Each score can be recorded once."
            )
        initials = tidy(text).upper()
        if not is_initials(initials):
            raise RefusalError("bad_initials", "Initials are one to three letters: record ABC")
        if is_rude(initials):
            raise RefusalError("bad_initials", "Those initials spell a rude word. Leave one out.")
        entry = MatchScore(initials, final["pattern"], final["score"])
        self._store.add_match_score(entry)
        self._unrecorded = None
        return entry._asdict()

    def _leaderboard(self, _: str) -> Message:
        return {"scores": [each._asdict() for each in self._store.leaderboard(_LEADERBOARD_SIZE)]}

    def _room(self) -> _Room:
        room = self._current_table()
        assert isinstance(room, _Room)
        return room


def _standing_in(room: _Room, player: int) -> Message:
    return {
        "pattern": room.game.pattern,
        "score": room.game.scores[player],
        "found": room.game.found_by(player),
        "code": room.code,
        "player": player + 1,
        "scores": room.game.scores,
    }


def _random_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
