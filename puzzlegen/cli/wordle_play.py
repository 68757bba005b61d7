"""puzzlegen wordle play"""

from typing import Annotated

import typer

from puzzlegen.cli.console import notice
from puzzlegen.cli.options import (
    AnswersFile,
    Attempts,
    DataFolder,
    DictionaryFile,
    Lang,
    Length,
    Seed,
)


def command(
    daily: Annotated[
        bool, typer.Option("--daily", help="Today's word: the same for everyone, and only once.")
    ] = False,
    hard: Annotated[
        bool, typer.Option("--hard", help="Every guess must use the hints so far.")
    ] = False,
    length: Length = None,
    attempts: Attempts = None,
    answers: AnswersFile = None,
    dictionary: DictionaryFile = None,
    lang: Lang = None,
    seed: Seed = None,
    data: DataFolder = None,
) -> None:
    """Play Wordle in the terminal.

    Type one guess a line. The marks are + (right place), ? (elsewhere) and X (absent).
    Ctrl-D leaves the game.

    Example: puzzlegen wordle play --daily --hard
    """
    from datetime import date

    from puzzlegen.data_folder import default_folder
    from puzzlegen.play.statistics_file import StatisticsFile
    from puzzlegen.play.wordle_terminal import play_daily, play_random
    from puzzlegen.seeds import new_seed, random_stream
    from puzzlegen.wordle.daily import daily_word
    from puzzlegen.wordle.game import DEFAULT_ATTEMPTS, Game
    from puzzlegen.wordle.game_words import load_game_words
    from puzzlegen.words.sources import answers_file, dictionary_file

    if daily and seed is not None:
        raise typer.BadParameter("the date chooses the daily word.", param_hint="--seed")
    words = load_game_words(
        answers=answers_file(answers),
        dictionary=dictionary_file(dictionary, lang),
        length=length,
        lang=lang,
        notify=notice,
    )
    record = StatisticsFile(data or default_folder(), notice)
    attempts = attempts or DEFAULT_ATTEMPTS
    if daily:
        today = date.today()
        play_daily(Game(daily_word(words.answers, today), attempts, hard), today, words, record)
        return
    if seed is None:
        seed = new_seed()
        notice(f"Seed: {seed}")
    secret = random_stream(seed, "wordle play").choice(words.answers)
    play_random(Game(secret, attempts, hard), words, record)
