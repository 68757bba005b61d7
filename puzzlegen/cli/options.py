"""The flags that several commands share: one flag has one meaning everywhere."""

from pathlib import Path
from typing import Annotated

import typer


def _language_code(text: str | None) -> str | None:
    if text is None:
        return None
    from puzzlegen.words.languages import checked_code

    try:
        return checked_code(text)
    except ValueError as error:
        raise typer.BadParameter(f"it {error}.") from None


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
        help="The words' language: en, es, fr, de, it, pt, nl, pl, sv, el or ru.",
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
        help="Letters in the word: 5, or with --answers each answer's own length.",
    ),
]
