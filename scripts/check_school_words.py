"""Name each word of the lists in words/data/school/ that must not be there.

    apt-get install scowl && python -m scripts.check_school_words

The lists are plain text, for anyone to edit. This holds them to the rules that code can check.
"""

import sys

from puzzlegen.words import Level, english
from puzzlegen.words.school import is_unsuitable, school_words
from scripts.build_dictionary import LEVELS, SCOWL, plain_words

REGIONS = ("american", "british", "british_z")

# SCOWL counts these as common to Britain and America, as both write them in some sense or other.
# In the sense that a pupil knows, one of the two writes the word after the slash.
SHARED_SPELLINGS = """
adviser/advisor analogue/analog annex/annexe burned/burnt check/cheque checker/chequer
cipher/cypher curb/kerb dependent/dependant descendant/descendent dialogue/dialog disc/disk
doughnut/donut draft/draught dreamed/dreamt ensure/insure gram/gramme inquire/enquire
inquiry/enquiry jail/gaol leaned/leant leaped/leapt learned/learnt license/licence meter/metre
mummy/mommy practice/practise program/programme pry/prise racket/racquet smelled/smelt
spelled/spelt spilled/spilt spoiled/spoilt story/storey tire/tyre ton/tonne toward/towards
vice/vise yogurt/yoghurt
"""


def regional_words() -> set[str]:
    """The words that Britain and America spell differently."""
    files = (SCOWL / f"{region}-words.{level}" for region in REGIONS for level in LEVELS)
    shared = SHARED_SPELLINGS.upper().replace("/", " ").split()
    return {word for path in files for word in plain_words(path)}.union(
        shared, (word + "S" for word in shared)
    )


def faults() -> list[str]:
    regional = regional_words()
    rules = {
        "is spelled differently in Britain and America": regional.__contains__,
        "is rude or unsuitable": is_unsuitable,
        "is not a common word of the dictionary": lambda w: not english().has(w, Level.COMMON),
    }
    words = school_words(english())
    return [f"{word} {fault}" for fault, has in rules.items() for word in words if has(word)]


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
