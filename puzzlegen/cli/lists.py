"""`puzzlegen lists`."""

from itertools import groupby
from typing import Annotated

import typer

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import quoted

_HEADINGS = {
    "school": "School lists",
    "pattern": "Spelling patterns",
    "theme": "Themes",
    "quotes": "Lines to decode",
}


def command(
    search: Annotated[
        str, typer.Argument(metavar="[TEXT]", help="Show only lists with this in them.")
    ] = "",
) -> None:
    """Show the ready word lists. Give one as list:NAME in place of a file.

    Example: puzzlegen lists farm
    """
    from puzzlegen.words.ready import ready_lists

    wanted = search.lower().removeprefix("list:")
    found = [
        each
        for each in ready_lists()
        if wanted in f"{each.name} {each.title} {each.category} {each.audience}".lower()
        or any(wanted == row.written.lower() for row in each.rows)
    ]
    if not found:
        raise PuzzlegenError(f"no ready list has {quoted(search)}. `puzzlegen lists` shows all.")
    width = max(len(each.name) for each in found)
    for category, lists in groupby(found, lambda each: each.category):
        print(f"{_HEADINGS[category]}:")
        for each in lists:
            facts = [f"{len(each.rows)} {'lines' if category == 'quotes' else 'words'}"]
            facts += ["pictures"] * each.has_pictures + ["for adults"] * (each.audience == "adults")
            source = f". Source: {each.source}" * (category == "school")
            print(f"  list:{each.name:{width}}  {each.title} ({', '.join(facts)}){source}")
        print()
    print("To see the words of one: puzzlegen words list:" + found[0].name)
