"""The local Wordle statistics, kept safe from crashes, damage and games played at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, model_validator

from puzzlegen.data_folder import locked
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE, open_input, whole_file
from puzzlegen.notices import Notice
from puzzlegen.seeds import derive_seed
from puzzlegen.validation import parse_json
from puzzlegen.wordle.game import MOST_ATTEMPTS, Game
from puzzlegen.wordle.statistics import Statistics
from puzzlegen.words import Dictionary

FORMAT = 1

_LOCK_WAIT = 20.0
_DAILY_GAMES_KEPT = timedelta(days=30)


class _DailyGame(BaseModel):
    model_config = ConfigDict(extra="forbid")

    day: date
    word_id: int  # tells one pool's word from another's, without giving it away
    attempts: int = Field(ge=1, le=MOST_ATTEMPTS)
    hard: bool
    guesses: tuple[str, ...]


class _Contents(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    played: NonNegativeInt
    current_streak: NonNegativeInt
    longest_streak: NonNegativeInt
    distribution: tuple[NonNegativeInt, ...]
    daily: list[_DailyGame]

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if not self.current_streak <= self.longest_streak <= sum(self.distribution) <= self.played:
            raise ValueError("the counts contradict each other")
        return self

    @property
    def statistics(self) -> Statistics:
        return Statistics(self.played, self.current_streak, self.longest_streak, self.distribution)

    def add(self, game: Game) -> None:
        for name, value in asdict(self.statistics.after(game.won_in)).items():
            setattr(self, name, value)

    def daily_game(self, day: date, fresh: Game) -> Game:
        for saved in self.daily:
            if (saved.day, saved.word_id) == (day, _word_id(day, fresh)):
                # Only here is the length known, so only here does a damaged guess show.
                guesses = tuple(each for each in saved.guesses if len(each) == len(fresh.secret))
                return Game(fresh.secret, saved.attempts, saved.hard, guesses)
        return fresh

    def keep_daily_game(self, day: date, game: Game) -> None:
        word_id = _word_id(day, game)
        saved = _DailyGame(
            day=day, word_id=word_id, attempts=game.attempts, hard=game.hard, guesses=game.guesses
        )
        recent = (each for each in self.daily if day - each.day <= _DAILY_GAMES_KEPT)
        self.daily = [*(each for each in recent if each.word_id != word_id), saved]


def _word_id(day: date, game: Game) -> int:
    return derive_seed(day.toordinal(), game.secret)


class StatisticsFile:
    """Each change is made under a lock, and written whole to the file and to its spare copy."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._path = folder / "statistics.json"
        self._spare = folder / "statistics.spare.json"
        self._lock = folder / "statistics.lock"
        self._notify = notify

    def load(self) -> Statistics:
        with self._contents() as contents:
            return contents.statistics

    def add(self, game: Game) -> None:
        with self._contents() as contents:
            contents.add(game)
            self._write(contents)

    def daily_game(self, day: date, fresh: Game) -> Game:
        """The day's game as it was left, or else the fresh one."""
        with self._contents() as contents:
            return contents.daily_game(day, fresh)

    def guess_daily(self, day: date, game: Game, word: str, dictionary: Dictionary) -> Game:
        """Guess in the saved game, which another window may have moved on, or finished."""
        with self._contents() as contents:
            game = contents.daily_game(day, game)
            if not game.over:
                game = game.guess(word, dictionary)
                contents.keep_daily_game(day, game)
                if game.over:
                    contents.add(game)
                self._write(contents)
            return game

    @contextmanager
    def _contents(self) -> Iterator[_Contents]:
        busy = f"another game will not let go of {self._path}. Close it and try again."
        with locked(self._lock, wait=_LOCK_WAIT, busy=busy):
            yield self._read(self._path) or self._recover()

    def _recover(self) -> _Contents:
        if spare := self._read(self._spare):
            self._write(spare)
            self._notify(
                Notice("restored", "Restored your statistics from {path}.", path=self._spare)
            )
            return spare
        return _Contents(format=1, daily=[], **asdict(Statistics()))

    def _read(self, path: Path) -> _Contents | None:
        """None for a missing file, and for a damaged one, which is set aside."""
        if not path.exists():
            return None
        with open_input(path) as file:
            data = file.read(MEGABYTE)
        try:
            document = parse_json(data, path.name)
            if not _is_newer(document):
                return _Contents.model_validate(document)
        except (PuzzlegenError, ValueError):
            self._set_aside(path)
            return None
        raise PuzzlegenError(
            Notice(
                "newer-file",
                "{path} is from a newer puzzlegen. Upgrade, or use another {--data}.",
                path=path,
            )
        )

    def _set_aside(self, path: Path) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        kept = path.rename(next(name for name in names if not name.exists()))
        self._notify(
            Notice(
                "damaged",
                "Warning: {path} is damaged. It is kept as {kept}.",
                path=path,
                kept=kept.name,
            )
        )
        if not (self._path.exists() or self._spare.exists()):
            self._notify(
                Notice(
                    "no-copy", "There is no sound copy, so your statistics start again from zero."
                )
            )

    def _write(self, contents: _Contents) -> None:
        for path in (self._path, self._spare):
            with whole_file(path, private=True) as file:
                file.write(contents.model_dump_json(indent=2).encode() + b"\n")


def _is_newer(document: object) -> bool:
    version = document.get("format") if isinstance(document, dict) else None
    return isinstance(version, int) and version > FORMAT
