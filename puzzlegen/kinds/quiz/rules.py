"""Setting a test in which each question has one right answer, and none gives another's away."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, cycle
from typing import Literal, NamedTuple, Self, get_args

from puzzlegen.formats.saved import Words
from puzzlegen.notices import Notify
from puzzlegen.words import Dictionary, Word
from puzzlegen.words.clues import around_the_word, has_meaning, meaning, mention
from puzzlegen.words.word import SPARSE

Asks = Literal["write", "choose", "gap"]
Side = Literal["word", "clue"]

_CHOICES, _TRIES = 4, 30
_EMPTY = {"and", "are", "for", "from", "ha", "it", "that", "the", "who", "with", "you"}  # stems
_VARIED = 6  # questions to choose in: with fewer, they keep offering the same words


@dataclass(frozen=True, kw_only=True)
class Question(Word):
    """`wanted` is the side that the pupil gives. `choices` are places among the test's words.

    `begins` is how many of the answer's letters are given.
    """

    asks: Asks
    wanted: Side = "word"
    choices: tuple[int, ...] = field(default=(), metadata=SPARSE)
    begins: int = field(default=0, metadata=SPARSE | {"ge": 0})

    @property
    def prompt(self) -> str:
        if self.asks == "gap":
            return "…".join(around_the_word(self))
        return self.clue if self.wanted == "word" else self.printed(lowercase=True)

    @property
    def sought(self) -> str:
        return self.spelt if self.wanted == "word" else self.clue


@dataclass(frozen=True)
class Quiz:
    words: Words[Question]
    bank: bool = False
    version: str = field(default="", metadata=SPARSE | {"max_length": 2})

    def checked(self, notify: Notify) -> Self:
        for place, word in enumerate(self.words):
            if word.asks == "gap" and not around_the_word(word):
                raise ValueError(f"the sentence of {word.answer} should hold it once")
            known = all(0 <= choice < len(self.words) for choice in word.choices)
            if word.asks == "choose" and not (known and place in word.choices[:_CHOICES]):
                raise ValueError(
                    f"the choices for {word.answer} should be places of words, and its own"
                )
        return self


class Setting(NamedTuple):
    asks: Sequence[Asks]
    direction: Side | Literal["both"]
    first_letters: bool
    bank: bool


def hint(word: Question, quiz: Sequence[Question]) -> str:
    """A gap has its clue beside it, if another word of the test has its first letter."""
    firsts = (x.answer[:1] for x in quiz if x is not word)
    is_wanted = word.asks == "gap" and word.answer[:1] in firsts
    return word.clue if is_wanted and not _names_another(word.clue, word, quiz) else ""


def can_be_asked(word: Word, asks: Asks) -> bool:
    return bool(around_the_word(word)) if asks == "gap" else has_meaning(word)


def set_quiz(words: Sequence[Word], setting: Setting, rng: random.Random) -> Quiz:
    """Of many ways to share out the questions, the one that has to leave out the fewest."""
    best: list[Question] = []
    discreet, every = ([_ways(x, avoided, setting) for x in words] for avoided in (words, ()))
    for attempt in range(_TRIES):
        questions = _shared_out(discreet if attempt < _TRIES / 2 else every, setting, rng)
        questions = _without_give_aways(questions, keeps_shares=attempt < _TRIES / 4)
        if len(best := max(best, questions, key=len)) == len(words):
            break
    best.sort(
        key=lambda x: (
            setting.asks.index(x.asks) if x.asks in setting.asks else 0,
            x.wanted != "word",
        )
    )
    return Quiz(tuple(_finished(x, best, setting, rng) for x in best), setting.bank)


def faults(quiz: Quiz, dictionary: Dictionary) -> Iterator[str]:
    for teller, told in _give_aways(quiz.words):
        yield f"the question on {teller.answer} gives away the answer to that on {told.answer}"
    for word in quiz.words:
        others = (quiz.words[place] for place in word.choices)
        if twin := next((x for x in others if x is not word and _are_alike(x, word)), None):
            yield f"{twin.answer} is as good a choice as {word.answer}"
        if _needed(word, quiz.words) > word.begins:
            yield f"another word of the test fits the question on {word.answer}"


def _ways(word: Word, avoided: Sequence[Word], setting: Setting) -> tuple[Word, list[Asks]]:
    """To ask for it: without naming one of the `avoided`, if there are such ways."""
    texts = {"write": word.clue, "choose": word.clue, "gap": word.sentence}
    able = [x for x in get_args(Asks) if x in setting.asks and can_be_asked(word, x)]
    return word, [x for x in able if not _names_another(texts[x], word, avoided)] or able


def _shared_out(
    words: Sequence[tuple[Word, list[Asks]]], setting: Setting, rng: random.Random
) -> list[Question]:
    """Even shares, as far as the words allow. A choice needs words to choose among."""
    left = sorted(rng.sample(words, len(words)), key=lambda x: x[1] != ["gap"])
    questions = list[Question]()
    share = len(words) // len(setting.asks)
    to_choose = max(share, _CHOICES, min(_VARIED, len(words) * 5 // 8))
    if "choose" in setting.asks and len(words) > to_choose and len(setting.asks) > 1:
        share = (len(words) - to_choose) // (len(setting.asks) - 1)
    for asks in sorted(setting.asks, key=["gap", "choose", "write"].index)[:-1]:
        able = [word for word, ways in left if asks in ways]
        taken = able[: to_choose if asks == "choose" else share]
        if asks != "choose" or len(left) > len(taken) == to_choose:
            questions += (Question.of(word, asks=asks) for word in taken)
            left = [each for each in left if all(each[0] is not x for x in taken)]
    questions += (Question.of(word, asks=ways[0]) for word, ways in left if ways)
    sides: Iterator[Side] = cycle(
        get_args(Side) if setting.direction == "both" else [setting.direction]
    )
    questions = [
        replace(x, wanted=next(sides)) if x.clue and x.asks != "gap" else x for x in questions
    ]
    is_chosen = [x for x in questions if x.asks == "choose"]
    return [
        replace(x, asks="write") if x.asks == "choose" and not _wrong_choices(x, is_chosen) else x
        for x in questions
    ]


def _without_give_aways(questions: list[Question], *, keeps_shares: bool) -> list[Question]:
    """The word that is given away can be one more to choose. Or else its teller must go."""
    while found := next(_give_aways(questions), None):
        (teller, told), to_choose = found, [x for x in questions if x.asks == "choose"]
        may_be_chosen = not keeps_shares and told.asks != "choose" and has_meaning(told)
        if may_be_chosen and _wrong_choices(told, to_choose):
            questions = [replace(x, asks="choose") if x is told else x for x in questions]
        else:
            questions = [x for x in questions if x is not teller]
    return questions


def _give_aways(questions: Sequence[Question]) -> Iterator[tuple[Question, Question]]:
    """To name an answer gives it away. A word that is on the page anyway, as a choice, is given
    away beside something that only its clue has: milk "comes from cows", where a cow "gives milk".
    """
    shown = [
        f"{x.prompt} {hint(x, questions)} {x.sought * (x.asks == 'choose')}" for x in questions
    ]
    for told in questions:
        is_chosen = told.asks == "choose"
        for teller, text in zip(questions, shown, strict=True):
            if teller is told or not _names(text, told.spelt if is_chosen else told.sought):
                continue
            shared = _stems(told.clue) & _stems(text)
            others = (x.clue for x in questions if x is not told and x is not teller)
            is_linked = _names(told.clue, teller.spelt) or shared - _stems(" ".join(others))
            if is_linked or not is_chosen:
                yield teller, told


def _names(text: str, answer: str) -> bool:
    is_inside = len(answer) > 2 and answer.casefold() in text.casefold()  # spares a pattern
    return is_inside and bool(mention(answer, "(?:e?s)?").search(text))


def _names_another(text: str, word: Word, words: Sequence[Word]) -> bool:
    return any(_names(text, x.spelt) for x in words if x is not word)


def _stems(text: str) -> set[str]:
    """Of the words that say something."""
    return {x.removesuffix("s") for x in re.findall(r"\w{3,}", text.casefold())} - _EMPTY


def _finished(
    word: Question, quiz: Sequence[Question], setting: Setting, rng: random.Random
) -> Question:
    if word.asks != "choose":
        wants_letter = setting.first_letters and word.wanted == "word" and len(word.spelt) > 2
        return replace(word, begins=max(_needed(word, quiz), int(wants_letter)))

    def is_on_the_page(other: Question) -> bool:
        """So it gives nothing away as a wrong choice."""
        is_banked = setting.bank and other.wanted == word.wanted == "word"
        is_prompt = other.asks == "write" and other.wanted != word.wanted
        return other.asks == "choose" or is_banked or is_prompt

    wrong = _wrong_choices(word, list(filter(is_on_the_page, quiz)))
    chosen = [word, *rng.sample(wrong, min(len(wrong), _CHOICES - 1))]
    places = [place for place, each in enumerate(quiz) if any(each is x for x in chosen)]
    return replace(word, choices=tuple(rng.sample(places, len(places))))


def _wrong_choices(word: Question, others: Sequence[Question]) -> list[Question]:
    return [x for x in others if not _are_alike(x, word) and (x.clue or word.wanted == "word")]


def _needed(word: Question, quiz: Sequence[Question]) -> int:
    """The letters that tell it from words that fit as well. Any might fit a sentence."""
    if word.asks == "choose" or word.wanted == "clue":
        return 0
    rivals = [x for x in quiz if x is not word and (word.asks == "gap" or _are_alike(x, word))]
    own, others = word.spelt.casefold(), [x.spelt.casefold() for x in rivals]
    needed = next(
        n for n in count() if n >= len(own) - 1 or all(not x.startswith(own[:n]) for x in others)
    )
    return min(needed, 1) if hint(word, quiz) else needed


def _are_alike(one: Word, other: Word) -> bool:
    """As "big, large" and "large" are."""

    def senses(word: Word) -> set[str]:
        return set(
            filter(None, [word.picture, word.written, *re.split(r" ?[,;/] ?", meaning(word)[0])])
        )

    return one is other or not senses(one).isdisjoint(senses(other))
