"""What a pupil may type into a puzzle's boxes."""

from collections.abc import Iterable
from string import digits

from puzzlegen.words import language


def keyboard(answers: Iterable[str], lang: str | None) -> dict[str, object]:
    """The letters that a box can hold, how others are spelled in them, and the on-screen keys.

    The keys are all of the language's, so they don't tell which ones the answers have.
    """
    rules, used = language(lang or "en"), set("".join(answers))
    beyond = sorted(x for x in used if x.isalpha() and x not in rules.alphabet)
    accented = [x for x in rules.accented if x.isupper()]
    keys = list(dict.fromkeys([*rules.alphabet, *accented, *beyond]))
    spelled = {x: x if x in used else rules.spell(x, keep_accents=bool(beyond)) for x in keys}
    spellings = {**rules.spellings, **spelled}
    return {
        "letters": "".join(x for x in keys if spellings[x] == x) + digits * bool(used & {*digits}),
        "spellings": {letter: cells for letter, cells in spellings.items() if cells != letter},
        # Where the boxes hold Α for Ά, one key will do.
        "keys": [
            x for x in keys if not x.isascii() and (spellings[x] == x or spellings[x].isascii())
        ],
    }
