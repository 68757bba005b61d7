"""Making the puzzles that a book lacks, of the words that it has used least."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from heapq import nsmallest
from itertools import groupby
from typing import Any

from puzzlegen.context import Context
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Series, WordList
from puzzlegen.kinds import kind_named
from puzzlegen.notices import Notice
from puzzlegen.printing.book.model import BookPuzzle
from puzzlegen.publishing.book.repeats import Ledger
from puzzlegen.publishing.book.slots import Course, Slot
from puzzlegen.publishing.class_sets import make_sheets
from puzzlegen.publishing.job import Activity
from puzzlegen.seeds import derive_seed, random_stream
from puzzlegen.words.word import Skipped, Word, found_in

_WORTH_WORKERS = 8  # puzzles
_TRIES = 4  # for a puzzle that has all that it drew, and that no earlier volume has

Outcome = tuple[Sequence[Any] | PuzzlegenError, list[str]]  # with its notices


class Maker:
    """`made` has the book's puzzles by their numbers. One that fails adds to its course's faults.

    `salts` change the seeds of the puzzles that are to be made anew.
    """

    def __init__(self, ledger: Ledger, salts: dict[int, str]) -> None:
        self._ledger, self._salts = ledger, salts
        self.made: dict[int, BookPuzzle] = {}
        self._of_course: dict[Course, list[Any]] = {}

    def settle(self, slot: Slot, puzzle: Any) -> None:
        self.made[slot.number] = each = BookPuzzle(slot.number, puzzle, slot.setting)
        self._own(slot.course).append(puzzle)
        self._ledger.add(each)

    def make(self, slots: Sequence[Slot], context: Context) -> None:
        """Those with no choice of words come first, so that the others can avoid theirs."""
        fixed, done = [slot for slot in slots if slot.has_fixed_words], 0

        def share(count: int) -> Context:
            nonlocal done
            return context.during(done / len(slots), (done := done + count) / len(slots))

        if fixed:
            self._one_by_one(list(self._whole_lists(fixed)), share(len(fixed)))
        courses: dict[Course, list[Slot]] = {}
        for slot in (slot for slot in slots if not slot.has_fixed_words):
            courses.setdefault(slot.course, []).append(slot)
        for course, own in sorted(courses.items(), key=lambda x: not x[1][0].is_themed):
            if own[0].is_themed or not course.kind.series:
                self._one_by_one(list(self._hands(own)), share(len(own)))
                continue
            for _, alike in groupby(own, lambda slot: slot.at_its_level):
                self._in_series(run := list(alike), share(len(run)))

    def _own(self, course: Course) -> list[Any]:
        return self._of_course.setdefault(course, list(course.saved))

    def _seed(self, slot: Slot, *purpose: int) -> int:
        return derive_seed(slot.seed, self._ledger.salt, self._salts.get(slot.number, ""), *purpose)

    def _whole_lists(self, slots: list[Slot]) -> Iterator[tuple[Slot, Sequence[Word]]]:
        """Unless the page lists its words, none is in another puzzle of its course."""
        taken: dict[Course, set[str]] = {}
        for slot in slots:
            course, (name, words) = slot.course, slot.supply.words
            if course not in taken:
                taken[course] = {x for each in self._own(course) for x in course.kind.answers(each)}
            repeated = [word.answer for word in words if word.answer in taken[course]]
            if repeated and not course.kind.shows_words:
                if len(words) - len(repeated) < 2:
                    text = "the words of {name} are used up, so they repeat."
                    course.notify(Notice("list-used-up", text, name=name))
                else:
                    text = "{name}: left out {words}, as another puzzle has it."
                    course.notify(Notice("used-earlier", text, name=name, words=repeated))
                    words = [word for word in words if word.answer not in repeated]
            taken[course].update(word.answer for word in words)
            yield slot, words

    def _hands(self, slots: list[Slot]) -> Iterator[tuple[Slot, Sequence[Word]]]:
        """The least used of the words that fit, so that none repeats while others are free."""
        course, clued = slots[0].course, self._ledger.clued
        uses, has_told = self._ledger.uses(course.kind_name), False
        for slot in slots:
            longest, pick = course.kind.longest(slot.at_its_level), slot.pick or 0
            name, listed = slot.supply.words
            words = [word for word in listed if len(word.answer) <= longest] or listed
            if len(words) < pick:
                text = "{name} has only {count} words that fit, and {--pick} is {pick}."
                course.notify(Notice("short-list", text, name=name, count=len(words), pick=pick))
            places = random_stream(self._seed(slot), "hand").sample(range(len(words)), len(words))
            wear = [(uses[word.answer], clued.get(word.answer, 0)) for word in words]
            hand = [words[n] for n in sorted(nsmallest(pick, places, wear.__getitem__))]
            if not (has_told or slot.is_themed) and (has_told := any(uses[x.answer] for x in hand)):
                text = "the pool is used up, so answers repeat from puzzle {number} on."
                course.notify(Notice("pool-used-up", text, number=slot.number))
            uses.update(word.answer for word in hand)
            yield slot, hand

    def _one_by_one(
        self, hands: list[tuple[Slot, Sequence[Word]]], context: Context, attempt: int = 1
    ) -> None:
        def task(slot: Slot, words: Sequence[Word]) -> partial[Outcome]:
            options = slot.at_its_level.model_copy(update={"pick": None})
            name = f"puzzle {slot.number}" + f", {slot.supply.words.name}" * slot.is_themed
            seed, style = self._seed(slot, attempt), slot.setting.style
            lists, kind = [WordList(name, words)], slot.course.kind_name
            return partial(_made, kind, Series(options, lists, 1, seed, (), style, [slot.number]))

        tasks, again = [task(*each) for each in hands], []
        outcomes = context.run(tasks, context.progress, is_brief=len(tasks) < _WORTH_WORKERS)
        for (slot, words), (made, notices) in zip(hands, outcomes, strict=True):
            puzzle = None if isinstance(made, PuzzlegenError) else made[0]
            lost = {x.as_listed().answer for x in found_in(puzzle, Skipped) if slot.pick}
            if puzzle and attempt < _TRIES and (lost or self._ledger.is_repeat(puzzle)):
                again.append((slot, words, lost))
            else:
                self._take([slot], (made, notices))
        if again:
            self._one_by_one(list(self._exchanged(again)), context.during(1, 1), attempt + 1)

    def _exchanged(
        self, hands: list[tuple[Slot, Sequence[Word], set[str]]]
    ) -> Iterator[tuple[Slot, Sequence[Word]]]:
        """Each hand with other words, little used and short, for those that found no place."""
        held = Counter(word.answer for _, words, _ in hands for word in words)
        for slot, words, lost in hands:
            uses = self._ledger.uses(slot.course.kind_name) + self._ledger.clued + held
            others = (word for word in slot.supply.words.words if word not in words)
            wear = {word: (uses[word.answer], len(word.answer)) for word in others}
            new = nsmallest(len(lost), wear, wear.__getitem__)
            held.update(word.answer for word in new)
            leaving = sorted(lost)[: len(new)]
            yield slot, [*(word for word in words if word.answer not in leaving), *new]

    def _in_series(self, slots: list[Slot], context: Context) -> None:
        first, ledger, course = slots[0], self._ledger, slots[0].course
        name, options = course.kind_name, first.at_its_level
        series = Series(
            options,
            [first.supply.words] * bool(first.pick),
            len(slots),
            self._seed(first),
            [*ledger.of_earlier_volumes(name), *ledger.of_this_book(name)],
            first.setting.style,
            [slot.number for slot in slots],
            ledger.uses(name) | Counter(ledger.clued),
        )
        if course.kind.is_in_order(options):
            made, notices = _made(name, replace(series, count=course.count), context)
            own = made if isinstance(made, PuzzlegenError) else [made[x.place] for x in slots]
            return self._take(slots, (own, notices))
        return self._take(slots, _made(name, series, context))

    def _take(self, slots: list[Slot], outcome: Outcome) -> None:
        (made, notices), course = outcome, slots[0].course
        for notice in notices:
            course.notify(notice)
        if isinstance(made, PuzzlegenError):
            return course.faults.add(made.message)
        for slot, puzzle in zip(slots, made, strict=True):
            self.settle(slot, puzzle)
        return None


def _made(name: str, series: Series[Any, Any], context: Context | None = None) -> Outcome:
    """It may run in a worker process, which can't give notices by itself."""
    notices: list[str] = []
    context = replace(context or Context(), notify=notices.append)
    try:
        if plan := kind_named(name).series:
            return plan(series, notices.append).make(context), notices
        ((place, words),) = series.lists
        with context.about(place) as named:
            activity = Activity(name, series.options, words, series.seed)
            return make_sheets(activity, 1, named)[0].puzzles[:1], notices
    except PuzzlegenError as error:
        return error, notices
