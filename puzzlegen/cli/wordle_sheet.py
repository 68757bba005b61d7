"""`puzzlegen wordle sheet`."""

from typing import Annotated, Literal

import typer

from puzzlegen.cli import sheet_options as sheet
from puzzlegen.cli.console import notice, progress_bar
from puzzlegen.cli.options import AnswersFile, DictionaryFile, Lang, Length, Seed
from puzzlegen.files import STANDARD_STREAM

_A_PAGEFUL = 6

DifficultyName = Annotated[
    Literal["easy", "medium", "hard"],
    typer.Option("--difficulty", help="How little the rows give away."),
]


def command(
    out: sheet.Out = STANDARD_STREAM,
    count: sheet.Count = None,
    difficulty: DifficultyName = "medium",
    length: Length = None,
    answers: AnswersFile = None,
    dictionary: DictionaryFile = None,
    lang: Lang = None,
    seed: Seed = None,
    title: sheet.Title = None,
    paper: sheet.PaperName = None,
    key: sheet.KeyFile = None,
    no_key: sheet.NoKey = False,
    large_print: sheet.LargePrint = False,
    lowercase: sheet.Lowercase = False,
    color: sheet.Color = False,
    font: sheet.FontFile = None,
    copies: sheet.Copies = None,
    names: sheet.NamesFile = None,
) -> None:
    """Print word deduction puzzles, six unless you say: find the one word that fits the rows.

    Example: puzzlegen wordle sheet deduction.pdf --count 12 --difficulty hard
    """
    from puzzlegen.pack import Pack
    from puzzlegen.play.game_words import load_game_words
    from puzzlegen.printing.style import Style
    from puzzlegen.publishing.deduction_sets import Deductions
    from puzzlegen.publishing.roster import hand_out, roster
    from puzzlegen.publishing.workers import Workers
    from puzzlegen.seeds import new_seed

    style = Style(lang=lang, large_print=large_print, lowercase=lowercase, color=color, font=font)
    output = sheet.output(out, key, no_key, paper, style)
    pupils = roster(copies, names, lang, notice)
    sheet.check_total(count or _A_PAGEFUL, len(pupils))
    output.check([answers, dictionary, names], [title, *pupils])
    words = load_game_words(
        answers=answers, dictionary=dictionary, length=length, lang=lang, notify=notice
    )
    seed = new_seed() if seed is None else seed
    with Workers() as workers:
        deductions = Deductions(words, difficulty, workers, notice)
        with progress_bar("Making the puzzles") as progress:
            first = deductions.run(count or _A_PAGEFUL, seed, progress)
        if count and len(first) < count:
            notice(f"The answers ran out, so there are {len(first)} of the {count} puzzles.")
        elif answers and not count and len(first) == _A_PAGEFUL < len(words.answers):
            notice(f"Drew {len(first)} of the {len(words.answers):,} answers. --count takes more.")
        with progress_bar("Making the copies") as progress:
            sheets = deductions.copies(first, len(pupils), seed, progress)
    output.write(Pack(hand_out(sheets, pupils, seed), title, lang, seed, difficulty), notice)
    sheet.report_written(output, seed)
