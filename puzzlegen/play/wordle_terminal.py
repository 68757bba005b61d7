"""One game of Wordle at the terminal."""

from collections.abc import Callable
from datetime import date

from puzzlegen.notices import Notice
from puzzlegen.play import wordle_display as display
from puzzlegen.play.statistics_file import StatisticsFile
from puzzlegen.play.terminal import is_interactive, show, typed_lines
from puzzlegen.wordle.game import Game, GuessError
from puzzlegen.wordle.game_words import GameWords
from puzzlegen.words import spell


def play_random(game: Game, words: GameWords, record: StatisticsFile) -> None:
    record.load()  # trouble with the file is better known before the game than after it
    game = _take_turns(game, words, lambda game, word: game.guess(word, words.dictionary))
    if not game.over:
        show(f"You left the game, so it is not counted. The word was {game.secret}.")
        return
    try:
        record.add(game)
    finally:
        show(display.outcome(game.secret, game.won_in))
    _show_summary(game, record, "puzzlegen")


def play_daily(fresh: Game, day: date, words: GameWords, record: StatisticsFile) -> None:
    game = record.daily_game(day, fresh)
    if game.over:
        show("You have already played today's word. The next one comes at midnight.")
    else:
        if (game.attempts, game.hard) != (fresh.attempts, fresh.hard):
            show(
                Notice(
                    "daily-begun",
                    "Today's game keeps the {--attempts} and {--hard} that it began with.",
                )
            )
        game = _take_turns(
            game, words, lambda game, word: record.guess_daily(day, game, word, words.dictionary)
        )
        if not game.over:
            show("Your guesses are saved. Run the same command today to go on.")
            return
        show(display.outcome(game.secret, game.won_in))
    _show_summary(game, record, f"puzzlegen {day}")


def _take_turns(game: Game, words: GameWords, guess: Callable[[Game, str], Game]) -> Game:
    """The game when it is over, or when the player leaves."""
    alphabet = words.alphabet(len(game.secret))
    quit_is_a_guess = len(game.secret) == len("QUIT") and "QUIT" in words.dictionary
    show(display.challenge(len(game.secret), game.attempts))
    if game.hard:
        show("Hard mode: every guess must use the hints so far.")
    if is_interactive():
        show("Type a word, or Ctrl-D to leave.")
    if game.guesses:
        show(display.progress(game.rows, game.attempts, seen=0, alphabet=alphabet))
    for line in typed_lines("guess> "):
        word = spell(line, words.lang)
        if word == "QUIT" and not quit_is_a_guess:
            break
        seen = 0 if is_interactive() else len(game.guesses)
        try:
            game = guess(game, word)
        except GuessError as refusal:
            show(f"{refusal} No attempt used.")
            continue
        board = None if game.over else alphabet
        show(display.progress(game.rows, game.attempts, seen=seen, alphabet=board))
        if game.over:
            break
    return game


def _show_summary(game: Game, record: StatisticsFile, title: str) -> None:
    show(f"\n{display.statistics_chart(record.load(), game.attempts)}\n")
    show(f"{title} {display.tally(game.won_in, game.attempts)}{'*' if game.hard else ''}")
    show("\n".join(display.squares(row.marks) for row in game.rows))
