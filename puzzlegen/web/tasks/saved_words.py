"""The words in a saved file, of whatever kind: each is an object with an "answer"."""

import json
from collections.abc import Iterator
from itertools import combinations

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import unheard
from puzzlegen.publishing.saved import faults, from_json, to_json
from puzzlegen.source import Source
from puzzlegen.validation import parse_json
from puzzlegen.web.messages import Json
from puzzlegen.web.tasks.form import Entry, Form

_SPELLING = ("keep_accents", "drop_articles", "digits")


def entries_in(content: Json) -> list[Entry]:
    """The list that the puzzles were made of, as far as they show it."""
    entries: dict[str, Entry] = {}
    for word in _objects(content, "answer"):
        text = word.get("written") or (word.get("phrase") or word["answer"]).lower()
        entry = entries.setdefault(word["answer"], Entry(text=text))
        entry.clue = entry.clue or word.get(_clue_key(word)) or ""
    for puzzle in content["puzzles"]:
        for skipped in puzzle.get("skipped", []):
            answer = "".join(filter(str.isalnum, skipped["word"]))
            entries.setdefault(answer, Entry(text=skipped["word"].lower()))
    return list(entries.values())


def spelt_as_in(content: Json, form: Form) -> Form:
    """The form, with the spelling options under which its list gives the saved answers."""
    answers = {word["answer"] for word in _objects(content, "answer")}

    def answers_given(trial: Form) -> int:
        try:
            return len(answers & {word.answer for word in trial.words()})
        except PuzzlegenError:
            return 0

    usual = form.request.options
    changes = (
        names for count in range(len(_SPELLING) + 1) for names in combinations(_SPELLING, count)
    )
    trials = (
        form.but(options=form.options | {name: not getattr(usual, name) for name in names})
        for names in changes
    )
    return max(trials, key=answers_given)


def with_new_clues(saved: str, before: Form, after: Form, *, is_final: bool) -> str | None:
    """The same puzzles with the edited clues, or None if they have to be made again.

    To add a clue or take one away may change what a sheet shows. Making it again from its seed
    settles that, and keeps the grid, unless it `is_final`: it was opened, and has no such seed.
    """
    old = {word.answer: word.clue for word in before.words()}
    new = {word.answer: word.clue for word in after.words() if word.clue != old.get(word.answer)}
    if not all(clue and (is_final or old.get(answer)) for answer, clue in new.items()):
        return None
    content = parse_json(saved, "the sheet")
    for word in _objects(content, "answer"):
        answer, key = word["answer"], _clue_key(word)
        if answer in new and not old.get(answer):
            word["clue" if "style" in word else key] = new[answer]
        elif answer in new and word.get(key):
            word[key] = new[answer]
    try:
        document = from_json(Source("the sheet", json.dumps(content).encode()), unheard)
    except PuzzlegenError:
        return None
    if not is_final and any(faults(document, after.request.options.known_words())):
        return None
    return to_json(document).decode()


def _clue_key(word: Json) -> str:
    """Where the list's clue is kept, which is elsewhere if "clue" is a scramble or not printed."""
    if "unused_clue" in word:
        return "unused_clue"
    is_scramble = sorted(word.get("clue", "")) == sorted(word["answer"])
    return "definition" if is_scramble else "clue"


def _objects(content: object, key: str) -> Iterator[Json]:
    if isinstance(content, dict):
        if isinstance(content.get(key), str):
            yield content
        content = list(content.values())
    if isinstance(content, list):
        for each in content:
            yield from _objects(each, key)
