"""`puzzlegen render`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from puzzlegen.cli import sheet_options as sheet
from puzzlegen.cli.console import notice
from puzzlegen.cli.crossword_options import CrosswordOut
from puzzlegen.cli.options import Lang
from puzzlegen.files import STANDARD_STREAM


def command(
    saved: Annotated[
        Path, typer.Argument(metavar="SAVED.json", help="A file that puzzlegen saved.")
    ],
    out: CrosswordOut = STANDARD_STREAM,
    title: sheet.Title = None,
    lang: Lang = None,
    paper: sheet.PaperName = None,
    key: sheet.KeyFile = None,
    no_key: sheet.NoKey = False,
    large_print: sheet.LargePrint = False,
    lowercase: sheet.Lowercase = False,
    color: sheet.Color = False,
    font: sheet.FontFile = None,
) -> None:
    """Print a saved puzzle or class set again, in any format.

    Example: puzzlegen render week12.json week12.pdf --large-print
    """
    from puzzlegen.crossword import Crossword
    from puzzlegen.crossword.hints import has_one_answer
    from puzzlegen.formats.saved import read_pack
    from puzzlegen.pack import only
    from puzzlegen.printing.style import Style
    from puzzlegen.publishing.crossword_words import proof_dictionary

    pack = read_pack(saved, notice)
    known = proof_dictionary(None, pack.lang)
    if not all(has_one_answer(puzzle, known) for puzzle in only(Crossword, pack.puzzles)):
        notice(f"warning: the starter letters in {saved} may leave a second answer.")
    pack = replace(pack, title=title or pack.title, lang=lang or pack.lang)
    style = Style(
        lang=pack.lang, large_print=large_print, lowercase=lowercase, color=color, font=font
    )
    output = sheet.output(out, key, no_key, paper, style)
    output.check([saved])
    output.check_exchange(one_crossword=pack.kind == "crossword" and len(pack.puzzles) == 1)
    output.write(pack, notice)
    sheet.report_written(output, pack.seed)
