"""Every question that the server asks its database, and every change that it makes."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.wordle.game import Game


class StorageError(PuzzlegenError):
    """The database could not be read or written, as on a full disk. Nothing was changed."""


class Player(NamedTuple):
    id: int
    name: str
    password_hash: str


class Round(NamedTuple):
    number: int
    word: str
    started: float


class RoundGame(NamedTuple):
    round: int
    game: Game


class Standing(NamedTuple):
    place: int
    name: str
    score: int
    played: int
    wins: int


class MatchScore(NamedTuple):
    initials: str
    pattern: str
    score: int


class Store:
    """A change is committed at once, or with the `transaction` that it is made in."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    @contextmanager
    def transaction(self, *, only_reads: bool = False) -> Iterator[None]:
        """All or nothing. An inner transaction is just a part of the outer one."""
        if self._connection.in_transaction:
            yield
            return
        # One that reads first and then writes would fail if a password were reset in between.
        self._run("BEGIN" if only_reads else "BEGIN IMMEDIATE")
        try:
            yield
            self._run("COMMIT")
        finally:
            with suppress(sqlite3.Error):
                self._connection.rollback()

    def player(self, name: str) -> Player | None:
        query = "SELECT id, name, password_hash FROM players WHERE folded_name = ?"
        return next(map(Player._make, self._run(query, name.casefold())), None)

    def players(self) -> list[Player]:
        query = "SELECT id, name, password_hash FROM players ORDER BY id"
        return list(map(Player._make, self._run(query)))

    def add_player(self, name: str, password_hash: str) -> Player:
        query = "INSERT INTO players (name, folded_name, password_hash) VALUES (?, ?, ?)"
        self._run(query, name, name.casefold(), password_hash)
        [(player_id,)] = self._run("SELECT last_insert_rowid()")
        return Player(player_id, name, password_hash)

    def set_password(self, player: Player, password_hash: str) -> None:
        self._run("UPDATE players SET password_hash = ? WHERE id = ?", password_hash, player.id)

    def rounds(self, limit: int = -1) -> list[Round]:
        """The latest first."""
        query = "SELECT number, word, started FROM rounds ORDER BY number DESC LIMIT ?"
        return list(map(Round._make, self._run(query, limit)))

    def add_round(self, new: Round) -> None:
        self._run("INSERT INTO rounds VALUES (?, ?, ?)", *new)

    def games(self, player: Player, limit: int = -1) -> list[RoundGame]:
        """The latest first. Only that one can be unfinished."""
        query = """SELECT round, word, attempts, guesses, resigned
                   FROM games JOIN rounds ON number = round
                   WHERE player = ? ORDER BY round DESC LIMIT ?"""
        return [
            RoundGame(number, Game(word, attempts, False, tuple(guesses.split()), bool(resigned)))
            for number, word, attempts, guesses, resigned in self._run(query, player.id, limit)
        ]

    def save_game(self, player: Player, round_number: int, game: Game) -> None:
        """Save a game that was not over before. If it is now, it counts toward the ranking."""
        row = player.id, round_number, game.attempts, " ".join(game.guesses), game.resigned
        with self.transaction():
            self._run("REPLACE INTO games VALUES (?, ?, ?, ?, ?)", *row)
            if game.over:
                query = """UPDATE players
                           SET score = score + ?, played = played + 1, wins = wins + ?
                           WHERE id = ?"""
                self._run(query, game.points, game.won, player.id)

    def ranking(self, limit: int) -> list[Standing]:
        query = """SELECT name, score, played, wins FROM players WHERE played > 0
                   ORDER BY score DESC, played, id LIMIT ?"""
        return [Standing(place, *row) for place, row in enumerate(self._run(query, limit), 1)]

    def standing(self, player: Player) -> Standing | None:
        query = "SELECT score, played, wins FROM players WHERE id = ?"
        [(score, played, wins)] = self._run(query, player.id)
        if not played:
            return None
        # Three ranges of the index are counted much faster than one condition with OR.
        count = "SELECT count(*) FROM players WHERE played > 0 AND"
        query = f"""SELECT ({count} score > ?) + ({count} score = ? AND played < ?)
                         + ({count} score = ? AND played = ? AND id < ?)"""
        [(ahead,)] = self._run(query, score, score, played, score, played, player.id)
        return Standing(ahead + 1, player.name, score, played, wins)

    def translation(self, word: str, languages: str) -> str | None:
        query = "SELECT text FROM translations WHERE word = ? AND languages = ?"
        return next((text for (text,) in self._run(query, word, languages)), None)

    def translations(self) -> list[tuple[str, str, str]]:
        return self._run("SELECT word, languages, text FROM translations ORDER BY word, languages")

    def add_translation(self, word: str, languages: str, text: str) -> None:
        self._run("REPLACE INTO translations VALUES (?, ?, ?)", word, languages, text)

    def leaderboard(self, limit: int = -1) -> list[MatchScore]:
        query = "SELECT initials, pattern, score FROM match_scores ORDER BY score DESC, id LIMIT ?"
        return list(map(MatchScore._make, self._run(query, limit)))

    def add_match_score(self, entry: MatchScore) -> None:
        self._run("INSERT INTO match_scores (initials, pattern, score) VALUES (?, ?, ?)", *entry)

    def _run(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StorageError(f"the database failed: {error}.") from None
