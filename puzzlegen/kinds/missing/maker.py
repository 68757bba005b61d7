"""From words to sheets with missing letters."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from puzzlegen.document import Difficulty
from puzzlegen.kinds.copies import Order, class_set
from puzzlegen.kinds.missing.puzzle import Gapped, Missing, Rivals
from puzzlegen.kinds.missing.spots import LAST_RESORT, Spot, focused, spots
from puzzlegen.seeds import random_stream
from puzzlegen.words import Dictionary, Word, is_rude
from puzzlegen.words.clues import has_meaning, mention, told_by_clue
from puzzlegen.words.lookalikes import GAP, rude_lookalikes
from puzzlegen.words.school import is_unsuitable

_SMALLEST_BANK = 3  # a bank of one word would be that word's answer
_NOISE = 0.45  # of a spot's weight: enough to vary the sheets, and too little to favour a plain one


class Help(NamedTuple):
    letters_to_a_gap: int
    longest_gap: int
    bank: bool
    first_letters: bool | None  # None: shown, unless only a gap there leaves one word
    clues: bool | None  # None: only where the letters leave more than one word


LEVELS: dict[Difficulty, Help] = {
    "easy": Help(5, 2, bank=True, first_letters=True, clues=True),
    "medium": Help(3, 2, bank=False, first_letters=None, clues=True),
    "hard": Help(2, 3, bank=False, first_letters=False, clues=None),
}


class Maker:
    """Makes sheets from one list."""

    def __init__(self, words: Sequence[Word], dictionary: Dictionary, lang: str = "en") -> None:
        self._words, self._told = words, told_by_clue(words)
        self._rivals = Rivals(words, dictionary)
        self._spots = {word.answer: spots(word, lang) for word in words}
        self._focus = focused(words, lang)

    def sheets(self, helps: Sequence[Help], seed: int) -> Iterator[Missing]:
        return class_set(self._sheet, helps, len(self._words), seed)

    def _sheet(self, help: Help, order: Order, seed: int) -> Missing:
        words = [self._gapped(number, help, seed) for number in order]
        has_bank = any(word.in_bank for word in words)
        # Short words fill up a small bank, since they give the least away.
        ranked = sorted(words, key=lambda x: (not x.in_bank, len(x.shown)))
        extra = ranked[:_SMALLEST_BANK] if has_bank else words
        return Missing(
            tuple(replace(x, in_bank=True) if x in extra else x for x in words), has_bank
        )

    def _gapped(self, number: int, help: Help, seed: int) -> Gapped:
        word, rivals = self._words[number], self._rivals
        answer = word.answer
        shown = _without_focus(answer, sorted(self._focus[number]))
        shown = shown or self._shown(word, help, random_stream(seed, "gaps", answer))
        listed = rivals.listed(answer, shown)
        # A word of one letter is all gap, whatever the dictionary says.
        is_open = not shown.strip(GAP) or any(rivals.known(answer, shown))
        in_doubt = bool(listed or (is_open and not help.bank))
        is_told = answer in self._told and help.clues is not False
        shows = bool(has_meaning(word) and (help.clues or (in_doubt and is_told)))
        own: dict[str, object] = {"shown": shown, "in_bank": help.bank}
        own |= (
            {"shows_picture": bool(word.picture)}
            if shows
            else {"clue": "", "unused_clue": word.clue}
        )
        # A pack's other sheets have our clue, so it stays only where the letters need it.
        if shows and not in_doubt and word.shown_clue and "clue" in word.suggested:
            others = (mention(x.written, "s?") for x in self._words if x is not word)
            own["shows_sentence"] = not any(x.search(word.sentence) for x in others)
        if in_doubt and not is_told and len(self._words) > 1:
            own |= {"in_bank": True, "ruled_out": tuple(listed)}
        elif in_doubt and not is_told:
            own["ruled_out"] = tuple(x for x in rivals.known(answer, shown) if not is_unsuitable(x))
        return Gapped.of(word, **own)

    def _shown(self, word: Word, help: Help, rng: random.Random) -> str:
        answer, rivals = word.answer, self._rivals
        ranked = sorted(
            self._spots[answer], key=lambda x: -x.weight * rng.uniform(1 - _NOISE, 1 + _NOISE)
        )
        later = [spot for spot in ranked if 0 not in spot.places] or ranked
        rankings = {True: [later], None: [later, ranked], False: [ranked]}[help.first_letters]

        def alone_in_list(shown: str) -> bool:
            return not rivals.listed(answer, shown) and _is_decent(answer, shown)

        def alone(shown: str) -> bool:
            return not any(rivals.known(answer, shown)) and alone_in_list(shown)

        for is_fair in (alone, alone_in_list):
            for ranking in rankings:
                if GAP in (shown := _with_gaps(word, ranking, help, is_fair)):
                    return shown
        return self._least_doubtful(answer, rankings[-1])

    def _least_doubtful(self, answer: str, ranking: Sequence[Spot]) -> str:
        """For CAT in a list with BAT, COT and CAP."""
        choices = [_without(answer, spot.places) for spot in ranking if len(spot.places) == 1]
        rivals, is_alone = self._rivals, len(self._words) == 1

        def doubt(shown: str) -> tuple[bool, int]:
            others = list(rivals.known(answer, shown)) if is_alone else rivals.listed(answer, shown)
            return not _is_decent(answer, shown), len(others)

        return min(choices, key=doubt)


def _with_gaps(
    word: Word, ranking: Sequence[Spot], help: Help, is_fair: Callable[[str], bool]
) -> str:
    """Take out the best spots that keep the word fair, up to the level's share of its letters."""
    shown, length = word.answer, len(word.answer)
    wanted = max(1, (2 * length + help.letters_to_a_gap) // (2 * help.letters_to_a_gap))
    long_parts = [slice(part.start, part.stop) for part in word.parts if len(part) > 1]
    for spot in ranking:
        if shown.count(GAP) >= (1 if spot.weight == LAST_RESORT else wanted):
            break
        trial = _without(shown, spot.places)
        # EE or SS is worth more than one gap in half of it, unless little of the word is left.
        most = wanted + (GAP not in shown and length > 4)
        is_readable = all(
            trial[part].strip(GAP) and GAP * (help.longest_gap + 1) not in trial[part]
            for part in long_parts
        )
        if trial.count(GAP) <= most and trial.strip(GAP) and is_readable and is_fair(trial):
            shown = trial
    return shown


def _without_focus(answer: str, focus: list[int]) -> str:
    """Without the week's letters, or one of them if that is all that is decent."""
    for places in (focus, *([place] for place in focus)):
        shown = "".join(GAP if place in places else x for place, x in enumerate(answer))
        is_vague = 2 * len(places) >= len(answer)  # too little is left to suggest anything rude
        if places and (is_vague or _is_decent(answer, shown)):
            return shown if shown.strip(GAP) else ""
    return ""


def _without(shown: str, places: range) -> str:
    return shown[: places.start] + GAP * len(places) + shown[places.stop :]


def _is_decent(answer: str, shown: str) -> bool:
    """No rude word fits the gaps (D_CK), or is left between or around them (__ASS, W_O_G)."""
    if any(word != answer for word in rude_lookalikes().fitting(shown)):
        return False
    return not any(map(is_rude, [shown.replace(GAP, ""), *re.findall(f"[^{GAP}]{{3,}}", shown)]))
