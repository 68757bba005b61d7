"""Where a word is hard to spell."""

import re
from typing import NamedTuple

from puzzlegen.exercises.spelling import own_letters, parts
from puzzlegen.words import Word
from puzzlegen.words.languages import without_accents

LAST_RESORT, PLAIN, VOWEL, TRAP = 0, 1, 3, 6

_SMALL_WORD = 3  # letters: the "la" or "of" in a phrase is not what is being learnt

_VOWEL = "[AEIOUYΑΕΗΙΟΥΩАЕИОУЫЭЮЯ]"
_DOUBLED = r"(.)\1"
# Silent letters, sounds with several spellings, and endings. They match bare capitals.
_TRAPS = {
    "en": r"""
        ^K(?=N) ^W(?=R) ^G(?=N) ^P(?=[SNT]) (?<=M)[BN]$ G(?=NS?$) GH PH (?<=[WRX])H ^H(?=ONE|OUR)
        (?<=S)T(?=LE|EN$) (?<=A)L(?=[KMF]) (?<=OU)L(?=D) B(?=T) (?<=S)W(?=ER|OR) (?<=I)S(?=L)
        (?<=G)U(?=[AEI]) S?C(?=[EIY]) CK DG T(?=CH) (?<=[^AEIOU][AIOU][^AEIOU])E$
        [TSC]I(?=ON|AN|AL|OUS|ENT) [AI](?=BL[EY]$) [AE](?=N(?:CE|CY|T)S?$) [AEO](?=R[YS]?$)
        (?<=[^AEIOU])(?:LE|EL|AL)$ U(?=RE$)
    """,
    "fr": r"^H PH (?<=[^E])[STXDP]$ E[RZT]$ GN QU [AEI][NM](?=[^AEIOUNM]) C(?=[EIY]) G(?=[EI])",
    "de": r"(?<=[AEIOU])H CK TZ V PH CH [BDG]$",
    "es": r"(?<!C)H [BV] [GC](?=[EI]) [JZYX] QU",
    "it": r"(?<=[CG])H ^H GL(?=I) GN SC(?=[EI]) C?QU Z",
    "nl": r"IJ CH DT$ [DTG]$ C",
    "pl": r"RZ CH H U",
    "pt": r"^H [LNC]H [XZJ] [CG](?=[EI]) (?<=[AEIOU])S(?=[AEIOU])",
    "sv": r"[DGHLST]J CK NG SK(?=[EIY]) ^[GK](?=[EIY])",
    "el": r"[ΗΙΥΟΩ]",
    "ru": r"[ЬЪ] (?<=[ЖШЧЩЦ])[ИЫАУОЕ] (?<=[СЗ])[ТД](?=Н) [БВГДЖЗ]$",
}


class Spot(NamedTuple):
    """Letters that are left out together, and how much they are worth testing."""

    places: range
    weight: int


def spots(word: Word, lang: str) -> list[Spot]:
    """Every letter by itself, and the groups that are hard as a whole."""
    written = own_letters(word)
    weights: dict[range, int] = {}
    bare = "".join(without_accents(letter)[:1] or letter for letter in word.answer)
    traps = [_DOUBLED, f"{_VOWEL}{{2}}", *_TRAPS.get(lang, "").split()]
    for place, letter in enumerate(written):
        has_accent = without_accents(letter) != letter
        weights[range(place, place + 1)] = TRAP if has_accent else PLAIN
    for weight, patterns in ((VOWEL, [_VOWEL]), (TRAP, traps)):
        for part in parts(word):
            for pattern in patterns:
                for match in re.finditer(pattern, bare[part.start : part.stop]):
                    places = part[match.start() : match.end()]
                    weights[places] = max(weight, weights.get(places, 0))
    longest = max(map(len, parts(word)))
    for part in parts(word):
        if len(part) <= min(_SMALL_WORD, longest - 1):
            weights |= {places: LAST_RESORT for places in weights if places.start in part}
    # A letter that is printed once for two cells can't be half missing, or be one gap.
    wide = {place - back for place, x in enumerate(written) if not x for back in (0, 1)}
    found = [Spot(*spot) for spot in weights.items()]
    return [spot for spot in found if wide.isdisjoint(spot.places)] or found
