"""The server's whole state as JSON, and back."""

import json
from collections.abc import Callable
from contextlib import closing
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE
from puzzlegen.notices import Notice
from puzzlegen.server import credentials
from puzzlegen.server.database import ServerFolder, blank_database
from puzzlegen.server.store import MatchScore, Round, Store
from puzzlegen.text import quoted
from puzzlegen.validation import explain
from puzzlegen.wordle.game import MOST_ATTEMPTS, Game

FORMAT = 1
EXPORT_LIMIT = 500 * MEGABYTE


def _text(description: str, is_valid: Callable[[str], bool]) -> AfterValidator:
    def check(text: str) -> str:
        if not is_valid(text):
            raise ValueError(f"should be {description}")
        return text

    return AfterValidator(check)


def _is_word(text: str) -> bool:
    return text.isprintable() and text.split() == [text] == [text.upper()]


_Word = Annotated[str, _text("one word in upper case", _is_word)]
_Name = Annotated[
    str, AfterValidator(credentials.normal_name), _text(credentials.NAME_RULE, credentials.is_name)
]
_Line = Annotated[str, _text("one line of printable text", str.isprintable)]
_Number = Annotated[int, Field(ge=-(2**53), le=2**53)]


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Game(_Record):
    round: _Number
    attempts: int = Field(ge=1, le=MOST_ATTEMPTS)
    guesses: list[_Word]
    resigned: bool


class _Player(_Record):
    name: _Name
    password_hash: Annotated[str, _text("an argon2 hash", credentials.is_password_hash)]
    games: list[_Game]


class _Round(_Record):
    number: _Number
    word: _Word
    started: float = Field(ge=0, le=2**53)


class _Translation(_Record):
    word: _Word
    languages: _Line
    text: _Line


class _MatchScore(_Record):
    initials: Annotated[str, _text("one to three letters", credentials.is_initials)]
    pattern: _Word
    score: _Number


class _Export(_Record):
    format: Literal[1]
    kind: Literal["server"]
    rounds: list[_Round]
    players: list[_Player]
    translations: list[_Translation]
    match_scores: list[_MatchScore]


def export_state(folder: ServerFolder) -> bytes:
    """One moment's state, even while a server writes."""
    with (
        closing(folder.open_to_read()) as connection,
        (store := Store(connection)).transaction(only_reads=True),
    ):
        state = {
            "format": FORMAT,
            "kind": "server",
            "rounds": [each._asdict() for each in reversed(store.rounds())],
            "players": [
                {
                    "name": player.name,
                    "password_hash": player.password_hash,
                    "games": [_game_record(*each) for each in reversed(store.games(player))],
                }
                for player in store.players()
            ],
            "translations": [
                {"word": word, "languages": languages, "text": text}
                for word, languages, text in store.translations()
            ],
            "match_scores": [each._asdict() for each in store.leaderboard()],
        }
    return json.dumps(state, ensure_ascii=False, indent=1).encode() + b"\n"


def _game_record(number: int, game: Game) -> dict[str, object]:
    return {
        "round": number,
        "attempts": game.attempts,
        "guesses": game.guesses,
        "resigned": game.resigned,
    }


def import_state(document: object, name: str, folder: ServerFolder) -> int:
    """Rebuild a parsed export, and give the number of players. A faulty one writes nothing."""
    with closing(blank_database()) as rebuilt:
        try:
            state = _validated(document, name)
            _fill(Store(rebuilt), state)
        except ValidationError as error:
            raise PuzzlegenError(f"{name}: {explain(error)}.") from None
        except ValueError as error:
            raise PuzzlegenError(f"{name}: {error}.") from None
        with folder.claim():
            if folder.has_data:
                raise PuzzlegenError(
                    Notice(
                        "not-empty",
                        "{path} is not empty: it holds a server's data. Choose another {--data}.",
                        path=folder.path,
                    )
                )
            folder.create(rebuilt)
    return len(state.players)


def _validated(document: object, name: str) -> _Export:
    if not isinstance(document, dict) or document.get("kind") != "server":
        raise PuzzlegenError(f"{name} is not a file from puzzlegen server export.")
    if isinstance(version := document.get("format"), int) and version > FORMAT:
        raise PuzzlegenError(f"{name} has format {version}. Use a newer puzzlegen.")
    return _Export.model_validate(document)


def _fill(store: Store, state: _Export) -> None:
    words = {each.number: each.word for each in state.rounds}
    if len(words) < len(state.rounds):
        raise ValueError("two rounds have the same number")
    with store.transaction():
        for each in state.rounds:
            store.add_round(Round(each.number, each.word, each.started))
        for record in state.players:
            if store.player(record.name):
                raise ValueError(f"two players are called {quoted(record.name)}")
            player = store.add_player(record.name, record.password_hash)
            for number, game in _games_of(record, words).items():
                store.save_game(player, number, game)
        for translation in state.translations:
            store.add_translation(**dict(translation))
        for score in state.match_scores:
            store.add_match_score(MatchScore(**dict(score)))


def _games_of(player: _Player, words: dict[int, str]) -> dict[int, Game]:
    games: dict[int, Game] = {}
    last_round = max((each.round for each in player.games), default=None)
    for record in player.games:
        place = f"the game of {quoted(player.name)} in round {record.round}"
        if record.round not in words or record.round in games:
            raise ValueError(f"{place} is listed twice, or there is no such round")
        guesses = tuple(record.guesses)
        game = Game(words[record.round], record.attempts, False, guesses, record.resigned)
        if (
            len(guesses) > game.attempts
            or game.secret in guesses[:-1]
            or any(len(guess) != len(game.secret) for guess in guesses)
            or not (game.over or record.round == last_round)
        ):
            raise ValueError(f"{place} could not have been played")
        games[record.round] = game
    return games
