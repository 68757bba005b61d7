"""The flags that the games, the server and `book` share. A sheet's come from its options."""

from pathlib import Path
from typing import Annotated, Any

import typer

from puzzlegen.options import CLASS

SETTINGS: dict[str, Any] = {
    "add_completion": False,
    "rich_markup_mode": None,
    "pretty_exceptions_enable": False,
    "context_settings": {"help_option_names": ["-h", "--help"], "max_content_width": 100},
}


def _language_code(text: str | None) -> str | None:
    if text is None:
        return None
    from puzzlegen.words.languages import checked_code

    try:
        return checked_code(text)
    except ValueError as error:
        raise typer.BadParameter(f"it {error}.") from None


def output_file(given: str) -> object:
    from puzzlegen.files.writing import output_path

    return output_path(given)


Force = Annotated[
    bool, typer.Option("--force", help="Replace a file even if puzzlegen did not write it.")
]
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="The same seed gives the same result."),
]
Lang = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="CODE",
        callback=_language_code,
        help="The words' language: en, es, fr, de, it, pt, nl, pl, sv, tr, el, ru or uk.",
    ),
]
DictionaryFile = Annotated[
    Path | None,
    typer.Option("--dictionary", metavar="FILE", help="Valid words, in place of our English ones."),
]
AnswersFile = Annotated[
    Path | None,
    typer.Option("--answers", metavar="FILE", help="Draw the secret words from this list."),
]
Length = Annotated[
    int | None,
    typer.Option(
        "--length",
        min=4,
        max=12,
        metavar="N",
        help="Letters in the word: 5, or the length of each of your own answers.",
    ),
]
Attempts = Annotated[
    int | None,
    typer.Option("--attempts", min=1, max=100, metavar="N", help="Guesses in a game: 6."),
]
DataFolder = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Where games are kept: your own data folder."),
]

KeptSheets = Annotated[
    Path | None,
    typer.Option(
        "--keep",
        metavar="FILE.json",
        help="Keep the sheets that this file has for the class, and save any new ones in it.",
        rich_help_panel=CLASS,
    ),
]
