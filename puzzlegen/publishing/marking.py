"""Marking pupils' results again from the saved puzzles. No score in a result is believed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, NamedTuple

from puzzlegen.document import Document
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.playable.questions import Question, word_key
from puzzlegen.formats.playable.results import Damaged, Help, Played, Result, results_in
from puzzlegen.kinds import kind_named
from puzzlegen.notices import unheard
from puzzlegen.options.page import PageOptions
from puzzlegen.publishing.homework import Activity, Assignment, assignments
from puzzlegen.publishing.views import title_of
from puzzlegen.source import Source
from puzzlegen.text import quoted, tidy
from puzzlegen.words import Word

Verdict = Literal["right", "wrong", "blank", "revealed"]

_MOST_HARD_WORDS, _MOST_REASONS = 10, 5


class Answer(NamedTuple):
    word: str
    verdict: Verdict
    written: str


class Marked(NamedTuple):
    """One pupil's work on one activity: the latest of the `sent` results that she sent."""

    name: str
    code: str
    activity: str
    time: datetime
    help: Help
    answers: Sequence[Answer]
    sent: int = 1

    @property
    def score(self) -> int:
        return sum(answer.verdict == "right" for answer in self.answers)


class HardWord(NamedTuple):
    """`missed` of the `asked` pupils failed it. `spellings` has the commonest first."""

    word: str
    missed: int
    asked: int
    spellings: Sequence[str]


@dataclass(frozen=True)
class Marks:
    """`unanswered` has pupils' names, or else their sheets' codes."""

    title: str
    marked: Sequence[Marked]
    unanswered: Sequence[str]
    left_out: Sequence[str]
    listed: Sequence[Word] = field(repr=False)

    @property
    def hardest(self) -> list[HardWord]:
        """An activity that a pupil didn't begin says nothing about its words."""
        tries: dict[str, list[tuple[tuple[str, str], Answer]]] = {}
        for work in self.marked:
            if any(answer.verdict != "blank" for answer in work.answers):
                for answer in work.answers:
                    tries.setdefault(answer.word, []).append((_pupil(work), answer))
        words = [
            HardWord(
                word,
                len({pupil for pupil, answer in own if answer.verdict != "right"}),
                len({pupil for pupil, _ in own}),
                [
                    x
                    for x, _ in Counter(
                        y.written for _, y in own if y.verdict == "wrong"
                    ).most_common()
                ],
            )
            for word, own in tries.items()
        ]
        words.sort(key=lambda word: (-word.missed, word.asked, -len(word.spellings), word.word))
        return [word for word in words if word.missed][:_MOST_HARD_WORDS]

    @property
    def hardest_words(self) -> list[Word]:
        """With their clues, for next week's list."""
        known = {_spelling(word): word for word in self.listed}
        return [known.get(x.word) or _unlisted(x.word) for x in self.hardest]


def mark(document: Document, files: Iterable[Source], pupils: Sequence[str] = ()) -> Marks:
    """`pupils` is the class, where the sheets have no names."""
    style = PageOptions().style(document)
    # Small letters can change an answer, as from STRASSE to straße, and so an activity's id.
    given = [assignments(document, replace(style, lowercase=x), unheard) for x in (False, True)]
    known = {x.id: (each, x) for own in given for each in own for x in each.activities}
    listed = [y for x in document.sheets for z in x.puzzles for y in kind_named(x.kind).words(z)]
    marker, left_out = _Marker(listed, document.lang), []
    latest: dict[tuple[str, str, str], list[Marked]] = {}
    for file in files:
        found = list(results_in(file))
        left_out += [] if found else [f"{file.name} holds no result."]
        for number, result in enumerate(found, 1):
            if isinstance(result, Result) and _is_for(result, known):
                for played in result.played:
                    work = marker.marked(result, played, *known[played.id])
                    latest.setdefault((*_pupil(work), work.activity), []).append(work)
            else:
                left_out.append(f"{file.name}: {_why_left_out(result, number)}")
    if not latest:
        reasons = " ".join(left_out[:_MOST_REASONS])
        raise PuzzlegenError(f"there is no result for this homework. {reasons}".strip())
    marked = [
        max(own, key=lambda work: work.time)._replace(sent=len({work.time for work in own}))
        for own in latest.values()
    ]
    places = {x.title: place for place, x in enumerate(given[0][0].activities)}
    marked.sort(key=lambda work: (work.code, work.name.casefold(), places.get(work.activity, 0)))
    unanswered = list(_unanswered(given[0], pupils, marked))
    return Marks(title_of(document, style), marked, unanswered, left_out, listed)


class _Marker:
    """Calls each question by its word as the teacher's list has it."""

    def __init__(self, listed: Iterable[Word], lang: str | None) -> None:
        self._lang = lang
        spellings = {_spelling(word) for word in listed}
        # "its" and "it's" have one key, so the exact spelling comes first.
        self._names = {word_key(x, lang): x for x in sorted(spellings)}
        self._names |= {x.casefold(): x for x in sorted(spellings)} | {x: x for x in spellings}

    def marked(self, result: Result, played: Played, given: Assignment, tab: Activity) -> Marked:
        pairs = enumerate(zip(tab.description.questions, played.answers, strict=True))
        answers = [self._answer(*pair, place in played.revealed) for place, pair in pairs]
        name = given.name if _same(result.name) == _same(given.name) else result.name
        return Marked(name, given.code, tab.title, result.time, played.help, answers)

    def _answer(self, question: Question, answer: str, is_revealed: bool) -> Answer:
        texts = question.word, question.prompt
        keys = (key for x in texts for key in (x, x.casefold(), word_key(x, self._lang)))
        word = next(filter(None, map(self._names.get, keys)), question.word)
        if is_revealed:
            return Answer(word, "revealed", "")
        if not answer.strip():
            return Answer(word, "blank", "")
        verdict: Verdict = "right" if question.accepts(answer, self._lang) else "wrong"
        return Answer(word, verdict, tidy(question.spell(answer)))


def _unlisted(written: str) -> Word:
    return Word("".join(filter(str.isalnum, written.upper())), written=written)


def _spelling(word: Word) -> str:
    return word.printed(lowercase=True)


def _same(name: str) -> str:
    return " ".join(re.sub("[.,]", "", name.replace("’", "'")).casefold().split())


def _pupil(work: Marked) -> tuple[str, str]:
    return _same(work.name), work.code


def _is_for(result: Result, known: dict[str, tuple[Assignment, Activity]]) -> bool:
    return bool(result.played) and all(
        x.id in known and len(x.answers) == len(known[x.id][1].description.questions)
        for x in result.played
    )


def _why_left_out(result: Result | Damaged, number: int) -> str:
    whose = f"the result of {quoted(result.name)}" if result.name else f"result {number}"
    if isinstance(result, Damaged):
        return f"{whose} is cut off or damaged."
    return f"{whose} is for another homework, {quoted(result.title)}."


def _unanswered(
    given: Sequence[Assignment], pupils: Sequence[str], marked: Sequence[Marked]
) -> Iterator[str]:
    answered = set(map(_pupil, marked))
    names, codes = {name for name, _ in answered}, {code for _, code in answered}
    named = [each for each in given if each.name]
    yield from (x.name for x in named if (_same(x.name), x.code) not in answered)
    expected = names | {_same(each.name) for each in named}
    # A pupil may give only the start of her name, if nobody else's starts so.
    starts = Counter(x for name in pupils for x in names if f"{_same(name)} ".startswith(f"{x} "))
    for name in pupils:
        is_meant = any(f"{_same(name)} ".startswith(f"{x} ") for x in starts if starts[x] == 1)
        if _same(name) not in expected and not is_meant:
            yield name
    if not named and not pupils:
        yield from (f"sheet {x.code}" for x in given if x.code and x.code not in codes)
