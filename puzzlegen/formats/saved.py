"""Saving a pack as JSON, and opening it again. docs/file-formats.md has the shape."""

import json
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from puzzlegen.crossword import Crossword
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE
from puzzlegen.formats.saved_shapes import (
    SavedCrossword,
    SavedDeduction,
    SavedFile,
    SavedMatch,
    SavedPuzzle,
)
from puzzlegen.pack import Pack, Puzzle, Sheet
from puzzlegen.text import quoted
from puzzlegen.validation import explain, read_json
from puzzlegen.words import language

FORMAT = 1
SAVED_FILE_LIMIT = 50 * MEGABYTE

_SHAPES: dict[str, Any] = {
    "crossword": SavedCrossword,
    "wordle": SavedDeduction,
    "match": SavedMatch,
}


def to_json(pack: Pack) -> bytes:
    about = {name: getattr(pack, name) for name in ("title", "lang", "seed", "difficulty")}
    puzzles = [
        {name: value for name, value in (("code", sheet.code), ("name", sheet.name)) if value}
        | _SHAPES[pack.kind].of(puzzle).model_dump(exclude={"code", "name"})
        for sheet in pack.sheets
        for puzzle in sheet.puzzles
    ]
    document = {
        "format": FORMAT,
        "kind": pack.kind,
        **{name: value for name, value in about.items() if value is not None},
        "puzzles": puzzles,
    }
    data = f"{json.dumps(document, ensure_ascii=False, indent=2)}\n".encode()
    if len(data) > SAVED_FILE_LIMIT:
        limit = SAVED_FILE_LIMIT // MEGABYTE
        raise PuzzlegenError(
            f"a saved file can't be over {limit} MB. Make fewer puzzles at a time."
        )
    return data


def read_pack(path: Path, notify: Callable[[str], None]) -> Pack:
    saved = _validated(read_json(path, SAVED_FILE_LIMIT), path)
    sheets = []
    numbered = enumerate(saved.puzzles, 1)
    for (code, name), group in groupby(numbered, lambda each: (each[1].code, each[1].name)):
        puzzles = (_restored(shape, f"{path}, puzzle {n}", notify) for n, shape in group)
        sheets.append(Sheet(tuple(puzzles), code, name))
    return Pack(tuple(sheets), saved.title, saved.lang, saved.seed, saved.difficulty)


def _validated(document: object, path: Path) -> SavedFile[SavedPuzzle]:
    if not isinstance(document, dict) or "format" not in document:
        raise PuzzlegenError(f'{path} is not a saved puzzle: it has no "format".')
    version, kind = document["format"], str(document.get("kind", ""))
    if type(version) is not int or version < FORMAT:
        raise PuzzlegenError(f"{path}: {quoted(str(version))} is not a format number.")
    if version > FORMAT:
        raise PuzzlegenError(
            f"{path} has the newer format {version}. Upgrade puzzlegen to open it."
        )
    if kind not in _SHAPES:
        raise PuzzlegenError(f"{path}: the kind is crossword, wordle or match, not {quoted(kind)}.")
    shape = _SHAPES[kind]
    try:
        saved: SavedFile[SavedPuzzle] = SavedFile[shape].model_validate(document)  # type: ignore[valid-type]
        language(saved.lang or "en")
    except ValidationError as error:
        raise PuzzlegenError(f"{path} is damaged: {explain(error)}.") from None
    except PuzzlegenError as error:
        raise PuzzlegenError(f"{path}: {error}") from None
    return saved


def _restored(shape: SavedPuzzle, place: str, notify: Callable[[str], None]) -> Puzzle:
    try:
        puzzle = shape.restore()
    except ValueError as fault:
        raise PuzzlegenError(f"{place} is inconsistent: {fault}.") from None
    if isinstance(shape, SavedCrossword) and isinstance(puzzle, Crossword):
        for saved, entry in zip(shape.entries, puzzle.entries, strict=True):
            if saved.style == "anagram" != entry.style:
                clue = quoted(entry.clue)
                notify(f"{place}: {clue} is no anagram of {entry.answer}, so it is a written clue.")
    return puzzle
