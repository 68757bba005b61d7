"""Where a word is hard to spell."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from puzzlegen.words import Word
from puzzlegen.words.languages import without_accents

LAST_RESORT, PLAIN, VOWEL, TRAP = 0, 1, 3, 6

_SMALL_WORD = 3  # letters: the "la" or "of" in a phrase is not what is being learnt

_PATTERN_LENGTHS, _MOST_PATTERNS = (2, 3, 4), 4
_MOST, _FEWEST_SHARING = 0.7, 4  # of a list, and words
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
    written = word.own_letters()
    weights: dict[range, int] = {}
    bare = "".join(without_accents(letter)[:1] or letter for letter in word.answer)
    traps = [_DOUBLED, f"{_VOWEL}{{2}}", *_TRAPS.get(lang, "").split()]
    for place, letter in enumerate(written):
        has_accent = without_accents(letter) != letter
        weights[range(place, place + 1)] = TRAP if has_accent else PLAIN
    for weight, patterns in ((VOWEL, [_VOWEL]), (TRAP, traps)):
        for part in word.parts:
            for pattern in patterns:
                for match in re.finditer(pattern, bare[part.start : part.stop]):
                    places = part[match.start() : match.end()]
                    weights[places] = max(weight, weights.get(places, 0))
    longest = max(map(len, word.parts))
    for part in word.parts:
        if len(part) <= min(_SMALL_WORD, longest - 1):
            weights |= {places: LAST_RESORT for places in weights if places.start in part}
    # A letter that is printed once for two cells can't be half missing, or be one gap.
    wide = {place - back for place, x in enumerate(written) if not x for back in (0, 1)}
    found = [Spot(*spot) for spot in weights.items()]
    return [spot for spot in found if wide.isdisjoint(spot.places)] or found


def focused(words: Sequence[Word], lang: str) -> list[list[int]]:
    """Each word's cells that the lesson is about: those marked, or a pattern that most share."""
    if any(word.marked for word in words):
        return [word.marked_cells for word in words]
    patterns = _shared_patterns(words, lang)
    found = (re.search("|".join(patterns) or "$^", word.answer) for word in words)
    return [list(range(*each.span())) if each else [] for each in found]


def _shared_patterns(words: Sequence[Word], lang: str) -> list[str]:
    """One run of letters, such as TION; or a few that each hold a trap, such as KN, GN and WR."""
    having: dict[str, set[int]] = {}
    trapped: dict[str, set[int]] = {}
    for number, word in enumerate(words):
        traps = [spot.places for spot in spots(word, lang) if spot.weight == TRAP]
        for start, length in product(range(len(word.answer)), _PATTERN_LENGTHS):
            if len(run := word.answer[start : start + length]) == length < len(word.answer):
                having.setdefault(run, set()).add(number)
                if any(start <= each.start and each.stop <= start + length for each in traps):
                    trapped.setdefault(run, set()).add(number)
    for runs, most, longer in ((having, 1, 1), (trapped, _MOST_PATTERNS, -1)):
        chosen, covered = list[str](), set[int]()
        while len(chosen) < most and runs:
            best = max(runs, key=lambda run: (len(runs[run] - covered), longer * len(run), run))
            if len(runs[best] - covered) < max(2, len(words) / 6):
                break
            chosen.append(best)
            covered |= runs[best]
        if len(covered) >= max(_FEWEST_SHARING, len(words) * _MOST):
            return chosen
    return []
