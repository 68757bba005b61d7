"""What is printed stays true: matching a class to the sheets that were made for it before."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from puzzlegen.document import Difficulty, Document, Pupil, Sheet
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import kind_named
from puzzlegen.notices import Notice
from puzzlegen.seeds import random_stream
from puzzlegen.text import quoted
from puzzlegen.words import Word

_CODE_LETTERS = "CDGHLMNPQRTVWXYZ", "BCDFGHKLMNPQRSTVWXYZ"  # no pair of them is a word or a slur
_MOST_NAMED = 5

Held = dict[str, Sheet[Any]]  # one pupil's sheets, by kind


def fingerprint(words: Sequence[Word], passage: bytes = b"") -> str:
    """The same for the same words in any order, whatever their clues."""
    listed = "\n".join(sorted(word.written or word.answer for word in words))
    return hashlib.sha256(listed.encode() + passage).hexdigest()[:12]


def check_same_job(kept: Document, job: str, words: Sequence[Word], mark: str, picks: bool) -> None:
    if kept.job != job:
        message = "{--keep} has {kept} sheets, not {job} ones. Name another file."
        raise PuzzlegenError(Notice("kept-other-job", message, kept=kept.job, job=job))
    printed = {
        x.answer: x for s in kept.sheets for p in s.puzzles for x in kind_named(s.kind).words(p)
    }
    listed = {word.answer: word for word in words}
    differing = [printed[x] for x in printed.keys() - listed.keys()] * bool(words)
    differing += [] if picks else [listed[x] for x in listed.keys() - printed.keys()]
    if kept.fingerprint != mark if kept.fingerprint else differing:
        names = sorted(quoted(word.printed(lowercase=True)) for word in differing)[:_MOST_NAMED]
        message = "{--keep} has sheets for other words" + " ({words})" * bool(names)
        raise PuzzlegenError(
            Notice(
                "kept-other-words", f"{message}. For a new list, name another file.", words=names
            )
        )


def held_by(
    pupils: Sequence[Pupil], levels: Sequence[Difficulty | None], kept: Document | None
) -> list[Held]:
    """Namesakes, and spares with no name, take theirs in order."""
    holders: dict[tuple[str, str], Held] = {}
    for sheet in kept.sheets if kept else ():
        holders.setdefault((sheet.name, sheet.code), {})[sheet.kind] = sheet
    held = []
    for pupil, level in zip(pupils, levels, strict=True):
        own = (
            key
            for key, x in holders.items()
            if key[0] == pupil.name and all(y.difficulty == level for y in x.values())
        )
        held.append(holders.pop(next(own, ("", "none")), {}))
    return held


def with_new_clues(sheet: Sheet[Any], words: Sequence[Word]) -> Sheet[Any]:
    """A clue that the teacher has reworded changes, and nothing else does."""
    kind = kind_named(sheet.kind)

    def reworded(puzzle: Any) -> Any:
        old = {word.written: word for word in kind.words(puzzle) if word.clue}
        return kind.reworded(
            puzzle,
            (x for x in words if x.clue and x.written in old and x.clue != old[x.written].clue),
        )

    return replace(sheet, puzzles=tuple(map(reworded, sheet.puzzles)))


def codes(
    pupils: Sequence[Pupil], held: Sequence[Held], kept: Document | None, seed: int, mark: str
) -> list[str]:
    """The letters tell this set's key from last week's. A newcomer's number follows the rest."""
    if [pupil.name for pupil in pupils] == [""]:
        return [next((sheet.code for sheet in held[0].values()), "")]
    used = [
        found
        for x in (kept.sheets if kept else ())
        if (found := re.fullmatch(r"(\D*)(\d+)", x.code))
    ]
    letters = (
        used[0][1]
        if used
        else "".join(map(random_stream(seed, "code", mark).choice, _CODE_LETTERS))
    )
    numbers = count(1 + max((int(found[2]) for found in used), default=0))
    return [
        next((x.code for x in own.values() if x.code), None) or f"{letters}{next(numbers):02}"
        for own in held
    ]
