"""`puzzlegen match sheet`."""

from typing import Annotated

import typer

from puzzlegen.cli import sheet_options as sheet
from puzzlegen.cli.console import notice, progress_bar
from puzzlegen.cli.options import DictionaryFile, Lang, Seed
from puzzlegen.files import STANDARD_STREAM

Patterns = Annotated[
    list[str] | None,
    typer.Option("--pattern", metavar="ABC", help="The three letters. Repeat it for more puzzles."),
]


def command(
    out: sheet.Out = STANDARD_STREAM,
    pattern: Patterns = None,
    count: sheet.Count = None,
    dictionary: DictionaryFile = None,
    lang: Lang = None,
    seed: Seed = None,
    title: sheet.Title = None,
    paper: sheet.PaperName = None,
    key: sheet.KeyFile = None,
    no_key: sheet.NoKey = False,
    large_print: sheet.LargePrint = False,
    lowercase: sheet.Lowercase = False,
    font: sheet.FontFile = None,
    copies: sheet.Copies = None,
    names: sheet.NamesFile = None,
) -> None:
    """Print Three Letter Match puzzles, one to a page.

    Example: puzzlegen match sheet match.pdf --pattern ate
    """
    from puzzlegen.pack import Pack
    from puzzlegen.play.game_words import load_dictionary
    from puzzlegen.printing.style import Style
    from puzzlegen.publishing.match_sets import choose_patterns, given_patterns, match_copies
    from puzzlegen.publishing.roster import hand_out, roster
    from puzzlegen.publishing.workers import Workers
    from puzzlegen.seeds import new_seed

    style = Style(lang=lang, large_print=large_print, lowercase=lowercase, font=font)
    output = sheet.output(out, key, no_key, paper, style)
    pupils = roster(copies, names, lang, notice)
    given = given_patterns(pattern or [], lang)
    count = max(count or 1, len(given))
    sheet.check_total(count, len(pupils))
    output.check([dictionary, names], [title, *pupils])
    words = load_dictionary(dictionary, lang)
    seed = new_seed() if seed is None else seed
    patterns = choose_patterns(given, words, count, seed)
    if len(patterns) < count:
        notice(f"The patterns ran out, so there are {len(patterns)} of the {count} puzzles.")
    with progress_bar("Making the puzzles") as progress, Workers() as workers:
        sheets = match_copies(patterns, words, len(pupils), seed, workers, progress)
    output.write(Pack(hand_out(sheets, pupils, seed), title, lang, seed), notice)
    sheet.report_written(output, seed)
