"""One player's Three Letter Match commands: a line in, a reply out."""

from collections.abc import Callable
from dataclasses import dataclass

from puzzlegen.errors import PuzzlegenError
from puzzlegen.match import MatchGame, WordFinder
from puzzlegen.play.messages import Message, RefusalError, split_command, unknown_command
from puzzlegen.words import spell

WELCOME = "Welcome to Three Letter Match! Type set ATE to start, or manual for the rules."

MANUAL = """\
Three Letter Match: list as many words as you can that contain three given letters in a row.

  set ATE       start a game, with a pattern of exactly three letters
  submit WORD   +1 for a dictionary word that contains the pattern,
                -1 for a word that lacks it or is unknown, 0 for a word already found
  scoreboard    show the pattern, the words found and the score
  list          show all matching words and end the game
  quit          end the game; with no game running, leave
  manual        show these rules"""


@dataclass
class Table:
    """Holds the game as it stands, for everyone who plays in it."""

    game: MatchGame


class MatchSession:
    manual = MANUAL

    def __init__(self, finder: WordFinder, lang: str | None = None) -> None:
        self._finder = finder
        self._lang = lang
        self._table: Table | None = None
        self._player = 0

    def handle(self, line: str) -> Message:
        command, argument = split_command(line)
        try:
            if handler := self._commands().get(command):
                return {"reply": command, **handler(argument)}
            step = "submit WORD" if self._table else "set ATE to start"
            raise unknown_command(command, f"Type {step}, or manual for the list.")
        except RefusalError as refusal:
            return refusal.reply

    def _commands(self) -> dict[str, Callable[[str], Message]]:
        return {
            "manual": self._manual,
            "help": self._manual,
            "set": self._set,
            "submit": self._submit,
            "scoreboard": self._scoreboard,
            "list": self._list,
            "quit": self._quit,
        }

    def _manual(self, _: str) -> Message:
        return {"reply": "manual", "text": self.manual}

    def _set(self, pattern: str) -> Message:
        self._require_no_game()
        try:
            game = self._finder.start(spell(pattern, self._lang))
        except PuzzlegenError as error:
            raise RefusalError("bad_pattern", str(error)) from None
        return self._begin(game)

    def _submit(self, text: str) -> Message:
        table, word = self._current_table(), spell(text, self._lang)
        table.game, verdict = table.game.submit(word, self._finder.dictionary, player=self._player)
        return {"word": word, "verdict": verdict, "points": verdict.points, **self._standing()}

    def _scoreboard(self, _: str) -> Message:
        return {**self._standing(), "found": self._current_table().game.found_by(self._player)}

    def _list(self, _: str) -> Message:
        words = self._finder.matches(self._current_table().game.pattern)
        return {"words": words, **self._finish()}

    def _quit(self, _: str) -> Message:
        return self._finish() if self._table else {"reply": "bye"}

    def _begin(self, game: MatchGame) -> Message:
        self._table, self._player = Table(game), 0
        return {"pattern": game.pattern}

    def _finish(self) -> Message:
        final = self._scoreboard("")
        self._table = None
        return final

    def _standing(self) -> Message:
        game = self._current_table().game
        return {"pattern": game.pattern, "score": game.scores[self._player]}

    def _current_table(self) -> Table:
        if self._table is None:
            raise RefusalError("no_game", "No pattern is set. Start a game first, as in: set ATE")
        return self._table

    def _require_no_game(self) -> None:
        if self._table is not None:
            raise RefusalError(
                "game_running",
                f"The pattern is already set to {self._table.game.pattern}. "
                "End this game first, with list or quit.",
            )
