from typing import Annotated

import typer

from puzzlegen.cli.options import Force


def command(
    source: Annotated[
        str, typer.Argument(metavar="IN", help="The command stream; - is standard input.")
    ] = "-",
    target: Annotated[
        str, typer.Argument(metavar="OUT", help="Where replies go; - is standard output.")
    ] = "-",
    force: Force = False,
) -> None:
    """Check Wordle guesses from a command stream.

    The stream has one item a line: the word length, the dictionary's words, then games.
    +nuova_partita starts a game: the reference word, the number of guesses and the guesses follow.
    +stampa_filtrate prints the words that still fit. Words between +inserisci_inizio and
    +inserisci_fine join the dictionary.

    Example: puzzlegen wordcheck < in.txt
    """
    from puzzlegen.cli.wordcheck_run import run_wordcheck

    run_wordcheck(source, target, force=force)
