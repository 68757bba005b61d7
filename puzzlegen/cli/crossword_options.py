"""The flags that only `puzzlegen crossword` has."""

from pathlib import Path
from typing import Annotated, Literal

import typer

WordsFile = Annotated[
    Path, typer.Argument(metavar="WORDS", help='A list or a table. With none, or "-", type them.')
]
CrosswordOut = Annotated[
    Path,
    typer.Argument(
        metavar="OUT", help="A .pdf, .json, .ipuz, .puz or .svg file; any other is text."
    ),
]
Read = Annotated[
    Literal["list", "table", "clues"] | None,
    typer.Option("--read", help="Force the way that the file is read."),
]
AnswerColumn = Annotated[
    str | None, typer.Option("--answer-column", metavar="NAME|N", help="A table's answers.")
]
ClueColumn = Annotated[
    str | None, typer.Option("--clue-column", metavar="NAME|N", help="A table's clues.")
]
Phrases = Annotated[
    bool, typer.Option("--phrases", help="Allow spaces, hyphens and apostrophes in answers.")
]
MaxWords = Annotated[
    int | None,
    typer.Option("--max-words", min=1, max=200, metavar="N", help="Take this many words, not 20."),
]
Pick = Annotated[
    int | None,
    typer.Option("--pick", min=1, max=200, metavar="N", help="Draw this many from the whole file."),
]
LayoutRules = Annotated[
    Literal["classic", "dense"],
    typer.Option("--layout", help="Classic words cross once; dense ones cross all that they can."),
]
BoardSize = Annotated[
    str, typer.Option("--size", metavar="N|WxH|auto", help="The board, with sides of up to 50.")
]
Effort = Annotated[
    float, typer.Option("--effort", metavar="N", help="Search this many times as long, up to 100.")
]
RequireAll = Annotated[
    bool, typer.Option("--require-all", help="Fail, and write nothing, if a word is skipped.")
]
Clues = Annotated[
    Literal["anagram", "written", "bank"] | None,
    typer.Option("--clues", help="Written ones if the file has them, or else anagrams."),
]
Reveal = Annotated[
    int,
    typer.Option("--reveal", min=0, metavar="N", help="Give at least this many starter letters."),
]
NoHints = Annotated[
    bool, typer.Option("--no-hints", help="Give no starter letters to rule out a second answer.")
]
