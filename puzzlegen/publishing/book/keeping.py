"""Which kept puzzles still hold, and where in the book they now stand."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from puzzlegen.notices import Notice
from puzzlegen.options.puzzle import READING
from puzzlegen.publishing.book.kept import Kept, Origin, digest
from puzzlegen.publishing.book.repeats import Ledger
from puzzlegen.publishing.book.slots import Slot
from puzzlegen.source import Source
from puzzlegen.words import Word
from puzzlegen.words.clues import has_meaning
from puzzlegen.words.listed import as_listed
from puzzlegen.words.word import found_in

# These say only how a file is read, so the words that come of it show whether they matter.
_SHOWN_BY_THE_WORDS = READING.keys() - {"lang"}


def origin_of(slot: Slot, puzzle: Any, after: Sequence[str]) -> Origin:
    course, listed = slot.course, slot.supply.by_answer
    answers = listed if slot.has_fixed_words else course.kind.answers(puzzle)
    return Origin(
        kind=course.kind_name,
        section=course.section,
        theme=slot.setting.theme,
        options=_options(slot),
        level=slot.level,
        levels=list(course.levels) * (len(course.levels) > 1),
        ready=list(slot.supply.ready),
        after=list(after),
        words={answer: _digests(listed[answer]) for answer in answers if answer in listed},
    )


def still_holding(
    slots: Sequence[Slot], kept: Iterable[Kept], ledger: Ledger
) -> tuple[dict[int, Kept], list[Kept]]:
    """The kept puzzle of each slot that has one, by the slot's number; and those left over."""
    free: defaultdict[tuple[str, str], list[Kept]] = defaultdict(list)
    for each in kept:
        if each.origin.options is not None:
            free[each.origin.kind, digest(each.origin.options)].append(each)
    alike = {slot: free[slot.course.kind_name, digest(_options(slot))] for slot in slots}
    found: dict[int, Kept] = {}

    def settle(slot: Slot, each: Kept) -> bool:
        if _holds(each, slot, ledger) and (renewed := _renewed(each, slot, ledger)):
            found[slot.number] = renewed
            alike[slot].remove(each)
        return slot.number in found

    # Those that have not moved come first, so that a gap is filled and no other puzzle shifts.
    by_home: defaultdict[tuple[str, str, str], list[Kept]] = defaultdict(list)
    for each in (x for x in kept if x.origin.options is not None):
        by_home[each.origin.kind, each.origin.section, each.origin.theme].append(each)
    for slot in slots:
        home = by_home[slot.course.kind_name, slot.course.section, slot.setting.theme]
        if home and (each := home.pop(0)) in alike[slot]:
            settle(slot, each)
    for at_home in (True, False):
        for slot in (slot for slot in slots if slot.number not in found):
            near = (
                x for x in alike[slot] if not at_home or x.origin.section == slot.course.section
            )
            any(settle(slot, each) for each in list(near))
    left = {each for own in free.values() for each in own}
    return found, [each for each in kept if each in left]


def _options(slot: Slot) -> dict[str, Any]:
    """Those that are not at their defaults, as JSON has them."""
    kind, options = slot.course.kind, slot.options

    def plain(name: str, value: object) -> object:
        if not isinstance(value, Source):
            return value
        is_stock = kind.stock and name != "dictionary"  # its words are compared one by one
        return "file" if is_stock else hashlib.sha256(value.data).hexdigest()[:16]

    is_ready = bool(slot.supply.ready)
    given = {
        name: plain(name, value)
        for name, field in type(options).model_fields.items()
        if (value := getattr(options, name)) != field.default
        and (is_ready or name not in _SHOWN_BY_THE_WORDS)
    }
    if kind.is_in_order(options):
        given["place"] = slot.place, slot.course.count
    given.pop("seed", None)
    return dict(json.loads(json.dumps(given)))


def _digests(words: Sequence[Word]) -> list[str]:
    """What we suggested is left out, as a later release may suggest otherwise."""
    meanings = (
        [getattr(word, x) for x in ("clue", "sentence", "picture") if x not in word.suggested]
        for word in words
    )
    return [digest(*((as_listed(x), x.article, x.group) for x in words)), digest(*meanings)]


def _holds(kept: Kept, slot: Slot, ledger: Ledger) -> bool:
    origin, course, listed = kept.origin, slot.course, slot.supply.by_answer
    # A theme keeps its level, though the shares of the levels shift as others come and go.
    is_among_levels = slot.is_themed and origin.levels and origin.levels == list(course.levels)
    if origin.level != slot.level and not is_among_levels:
        return False
    if not set(ledger.after).issubset(origin.after) and ledger.would_repeat(slot, kept.puzzle):
        return False
    if origin.ready and origin.ready == slot.supply.ready:  # even if a later release changes them
        return True
    if slot.has_fixed_words and not listed.keys() <= origin.words.keys():
        return False
    if not origin.words.keys() <= listed.keys():
        used = set(course.kind.answers(kept.puzzle))
        if any(x in used and x not in listed for x in origin.words):
            return False
    return all(_digests(listed[x])[0] == was[0] for x, was in origin.words.items() if x in listed)


def _renewed(kept: Kept, slot: Slot, ledger: Ledger) -> Kept | None:
    """With the clues that its list now has, unless it is then unfair."""
    kind, listed, origin = slot.course.kind, slot.supply.by_answer, kept.origin
    is_ours = origin.ready and origin.ready == slot.supply.ready
    words: Mapping[str, list[str]] = {} if is_ours else origin.words
    changed = [x for x, was in words.items() if x in listed and _digests(listed[x])[1] != was[1]]
    puzzle = (
        kind.reworded(kept.puzzle, (y for x in changed for y in listed[x]))
        if changed
        else kept.puzzle
    )
    lost = {x for x in changed if not any(map(has_meaning, listed[x]))}
    if any(word.answer in lost and has_meaning(word) for word in found_in(puzzle, Word)):
        return None  # it can't do without a clue that has left the list
    is_to_prove = (changed or not kept.is_proved) and not getattr(slot.options, "no_hints", False)
    if is_to_prove and (fault := next(iter(kind.faults([puzzle], slot.options.known_words())), "")):
        said = "the kept puzzle {number} is no longer fair: {fault}."
        slot.course.notify(Notice("unfair", said, number=slot.number, fault=fault))
        return None
    now = origin_of(slot, puzzle, ledger.after)
    return Kept(now.model_copy(update={"level": origin.level}), puzzle, was_spare=kept.was_spare)
