from typing import Annotated

import typer

from puzzlegen.cli.options import AnswersFile, DictionaryFile, Lang, Length


def command(
    turns: Annotated[
        list[str] | None,
        typer.Argument(metavar="GUESS=MARKS", help="The guesses so far, with their marks."),
    ] = None,
    length: Length = None,
    hard: Annotated[
        bool, typer.Option("--hard", help="Suggest only guesses that respect the hints so far.")
    ] = False,
    answers: AnswersFile = None,
    dictionary: DictionaryFile = None,
    lang: Lang = None,
) -> None:
    """List the words that remain and the best next guesses.

    Marks are g for the right place, y for elsewhere and x for absent, or the game's own +?X.
    With no guesses, it asks turn by turn.

    Example: puzzlegen wordle solve crane=xxxxg moist=xyxyy
    """
    from puzzlegen.cli.console import notice
    from puzzlegen.play.solver_terminal import (
        advise_once,
        advise_turn_by_turn,
        answers_of_length,
        implied_length,
        parse_turns,
    )
    from puzzlegen.wordle.game_words import load_game_words
    from puzzlegen.wordle.solver import Solver
    from puzzlegen.words.sources import answers_file, dictionary_file

    rows = parse_turns(" ".join(turns or ()), lang)
    words = load_game_words(
        answers=answers_file(answers),
        dictionary=dictionary_file(dictionary, lang),
        length=length if length or answers else implied_length(rows),
        lang=lang,
        notify=notice,
    )
    solver = Solver(answers_of_length(words.answers, rows), words.dictionary, hard=hard)
    if rows:
        advise_once(solver, rows)
    else:
        advise_turn_by_turn(solver, lang, notice)
