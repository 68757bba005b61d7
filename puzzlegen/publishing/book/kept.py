"""A kept book as a file. docs/books.md has its shape."""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from puzzlegen.context import about
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE
from puzzlegen.formats.saved import restored, saved
from puzzlegen.kinds import kind_named
from puzzlegen.limits import SAVED_FILE_LIMIT
from puzzlegen.notices import unheard
from puzzlegen.printing.art import is_image
from puzzlegen.publishing.saved import JPEG, from_json
from puzzlegen.source import Source
from puzzlegen.validation import explain, parse_json
from puzzlegen.words.word import Word, with_words

FORMAT, BOOK = 1, "book"


def digest(*values: object) -> str:
    text = json.dumps(values, sort_keys=True, ensure_ascii=False)
    return f"{zlib.crc32(text.encode()):08x}"


class Origin(BaseModel):
    """What a puzzle was made from. One that came from a saved file has no `options`.

    `words` has two digests for each answer: of how its list wrote it, and of what it meant.
    """

    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)

    kind: str
    section: str = ""
    theme: str = ""
    options: dict[str, Any] | None = None
    level: Difficulty | None = None
    levels: list[Difficulty] = []
    ready: list[str] = []
    after: list[str] = []
    words: dict[str, Annotated[list[str], Field(min_length=2, max_length=2)]] = {}


@dataclass(frozen=True, eq=False)
class Kept:
    """A puzzle that was edited in its file is not `proved`."""

    origin: Origin
    puzzle: Any
    is_proved: bool = True
    was_spare: bool = False


class _Entry(Origin):
    check: str = ""
    puzzle: dict[str, Any]


class _File(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)

    format: Literal[1]
    title: str
    seed: int
    puzzles: list[_Entry]
    spare: list[_Entry] = []
    images: dict[str, Annotated[str, Field(pattern=JPEG)]] = {}


@dataclass(frozen=True)
class KeptBook:
    """`spare` has puzzles that have left the book, and return if their words and options do."""

    title: str
    seed: int | None
    puzzles: Sequence[Kept]
    spare: Sequence[Kept] = ()

    @classmethod
    def read(cls, file: Source, *, takes_sheets: bool = False) -> Self:
        content = parse_json(file.data, file.name)
        if not isinstance(content, dict) or content.get("kind") != BOOK:
            if not takes_sheets:
                raise PuzzlegenError(f"{file.name} is not a kept book. Choose another name.")
            sheets = from_json(file, unheard).sheets
            return cls("", None, [Kept(Origin(kind=x.kind), y) for x in sheets for y in x.puzzles])
        if isinstance(version := content.get("format"), int) and version > FORMAT:
            raise PuzzlegenError(
                f"{file.name} has the newer format {version}. Upgrade puzzlegen to open it."
            )
        try:
            book = _File.model_validate(content)
        except ValidationError as error:
            raise PuzzlegenError(f"{file.name} is damaged: {explain(error)}.") from None
        puzzles, spare = (
            [_restored(x, book.images, f"{file.name}, {label} {n}") for n, x in enumerate(own, 1)]
            for label, own in (("puzzle", book.puzzles), ("spare", book.spare))
        )
        return cls(book.title, book.seed, puzzles, [replace(x, was_spare=True) for x in spare])

    def to_json(self) -> bytes:
        """A line for each puzzle, so that two versions can be compared."""
        images: dict[str, str] = {}

        def referring(word: Word) -> Word:
            if not is_image(word.picture):
                return word
            return replace(word, picture=images.setdefault(word.picture, f"#{len(images) + 1}"))

        def line(kept: Kept, **start: int) -> str:
            puzzle = saved(with_words(kept.puzzle, referring))
            origin = kept.origin.model_dump(exclude_defaults=True)
            proof = {"check": digest(puzzle)} if kept.is_proved else {}
            return json.dumps(start | origin | proof | {"puzzle": puzzle}, ensure_ascii=False)

        head = {"format": FORMAT, "kind": BOOK, "title": self.title, "seed": self.seed}
        puzzles = ",\n".join(line(x, number=n) for n, x in enumerate(self.puzzles, 1))
        spare = ",\n".join(map(line, self.spare))
        named = json.dumps({name: image for image, name in images.items()})
        data = (
            f'{json.dumps(head, ensure_ascii=False)[:-1]},\n"puzzles": [\n{puzzles}\n],\n'
            f'"spare": [\n{spare}\n],\n"images": {named}}}\n'
        ).encode()
        if len(data) > SAVED_FILE_LIMIT:
            limit = SAVED_FILE_LIMIT // MEGABYTE
            raise PuzzlegenError(f"a kept book can't be over {limit} MB. Split it into volumes.")
        return data


def _restored(entry: _Entry, images: Mapping[str, str], place: str) -> Kept:
    with about(place):
        sort = kind_named(entry.kind).puzzle
    try:
        puzzle = restored(sort, entry.puzzle, unheard)
    except ValidationError as error:
        raise PuzzlegenError(f"{place} is damaged: {explain(error)}.") from None
    except ValueError as fault:
        raise PuzzlegenError(f"{place} is inconsistent: {fault}.") from None
    if images:
        puzzle = with_words(puzzle, lambda x: replace(x, picture=images.get(x.picture, x.picture)))
    origin = Origin(**{name: getattr(entry, name) for name in Origin.model_fields})
    return Kept(origin, puzzle, entry.check == digest(entry.puzzle))
