"""Saving a document as JSON, and opening it again. docs/file-formats.md has the shape."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from puzzlegen.document import PACK, Difficulty, Document, Sheet
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE
from puzzlegen.formats.saved import restored, saved
from puzzlegen.kinds import kind_named
from puzzlegen.limits import LONGEST_NAME, LONGEST_TITLE, SAVED_FILE_LIMIT
from puzzlegen.notices import Notice, Notify, at
from puzzlegen.printing.art import is_image
from puzzlegen.source import Source
from puzzlegen.text import quoted, tidy
from puzzlegen.validation import explain, parse_json
from puzzlegen.words import Dictionary, language
from puzzlegen.words.sources import proof_dictionary
from puzzlegen.words.word import Word, found_in, with_words

FORMAT, PACK_FORMAT = 1, 2  # a file of one kind stays format 1, so that older releases open it

_MOST_FAULTS_NAMED = 5
JPEG = r"^data:image/jpeg;base64,/9j/[A-Za-z0-9+/=]+$"

Text = Annotated[str, AfterValidator(tidy)]
Line = Annotated[Text, Field(max_length=LONGEST_TITLE)]


class _Saved(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class _About(_Saved):
    """The fields of a `Document` that are saved as they are."""

    title: Line | None = None
    lang: str | None = None
    seed: int | None = None
    sheet_lang: str | None = None
    instructions: Line | None = None
    footer: Line | None = None
    own_dictionary: bool = False
    fingerprint: str = ""


class _OnSheet(_Saved):
    """Neighbouring puzzles that agree in these are one sheet."""

    code: Annotated[Text, Field(max_length=12)] = ""
    name: Annotated[Text, Field(max_length=LONGEST_NAME)] = ""
    difficulty: Difficulty | None = None


class _InPack(_OnSheet):
    kind: str


class _Contents(_About):
    kind: str
    images: dict[str, Annotated[str, Field(pattern=JPEG)]] = {}


class _Pack(_Contents):
    puzzles: Annotated[list[_InPack], Field(min_length=1)]


class _File(_Contents):
    difficulty: Difficulty | None = None
    puzzles: Annotated[list[_OnSheet], Field(min_length=1)]

    def places(self) -> list[_InPack]:
        shared = {"kind": self.kind, "difficulty": self.difficulty}
        return [
            _InPack.model_validate(shared | x.model_dump(exclude_none=True)) for x in self.puzzles
        ]


def to_json(document: Document) -> bytes:
    about = _About(**{name: getattr(document, name) for name in _About.model_fields})
    levels = {sheet.difficulty for sheet in document.sheets}
    difficulty = levels.pop() if len(levels) == 1 and not document.is_pack else None
    # An image is saved once, however many sheets have it.
    pictures = (word.picture for word in found_in(document, Word))
    images = {x: f"#{n}" for n, x in enumerate(dict.fromkeys(filter(is_image, pictures)), 1)}

    def referring(word: Word) -> Word:
        return replace(word, picture=images.get(word.picture, word.picture))

    file = {
        "format": PACK_FORMAT if document.is_pack else FORMAT,
        "kind": document.job,
        **about.model_dump(exclude_defaults=True),
        **({"difficulty": difficulty} if difficulty else {}),
        "puzzles": [
            _whose(sheet, document.is_pack, difficulty)
            | saved(with_words(puzzle, referring) if images else puzzle)
            for sheet in document.sheets
            for puzzle in sheet.puzzles
        ],
        **({"images": {name: image for image, name in images.items()}} if images else {}),
    }
    data = f"{json.dumps(file, ensure_ascii=False, indent=2)}\n".encode()
    if len(data) > SAVED_FILE_LIMIT:
        limit = SAVED_FILE_LIMIT // MEGABYTE
        raise PuzzlegenError(
            f"a saved file can't be over {limit} MB. Make fewer puzzles at a time."
        )
    return data


def _whose(sheet: Sheet[Any], in_pack: bool, for_all: Difficulty | None) -> dict[str, object]:
    if in_pack:
        return {name: getattr(sheet, name) for name in ("kind", "code", "name", "difficulty")}
    own = _OnSheet(
        code=sheet.code, name=sheet.name, difficulty=None if for_all else sheet.difficulty
    )
    return own.model_dump(exclude_defaults=True)


def load(file: Source, dictionary: Source | None, notify: Notify) -> Document:
    """A saved document, with a warning for each puzzle that its kind's proof finds unfair."""
    document = from_json(file, notify)
    if document.own_dictionary and not dictionary:
        message = (
            "{file} was made with a dictionary of your own. "
            "To check its puzzles against it, add {--dictionary}."
        )
        notify(Notice("own-dictionary", message, file=file.name))
    known = dictionary_for(document, dictionary)
    for count, fault in enumerate(faults(document, known)):
        if count == _MOST_FAULTS_NAMED:
            notify(Notice("unfair", "warning: {file} has more such faults.", file=file.name))
            break
        notify(Notice("unfair", "warning: in {file}, {fault}.", file=file.name, fault=fault))
    return document


def dictionary_for(document: Document, given: Source | None) -> Dictionary:
    """Never one that the puzzles were not made with, which would find false faults."""
    if document.own_dictionary and not given:
        return Dictionary()
    return proof_dictionary(given, document.lang)


def faults(document: Document, dictionary: Dictionary) -> Iterator[str]:
    for name, sheets in document.by_kind().items():
        puzzles = [puzzle for sheet in sheets for puzzle in sheet.puzzles]
        yield from kind_named(name).faults(puzzles, dictionary)


def from_json(file: Source, notify: Notify) -> Document:
    name = file.name
    content = _of_a_known_format(parse_json(file.data, name), name)
    try:
        about = (_Pack if content.get("kind") == PACK else _File).model_validate(content)
        places = about.puzzles if isinstance(about, _Pack) else about.places()
        for place in places:
            kind_named(place.kind)
        for code in filter(None, [about.lang, about.sheet_lang]):
            language(code)
    except ValidationError as error:
        raise PuzzlegenError(f"{name} is damaged: {explain(error)}.") from None
    except PuzzlegenError as error:
        raise PuzzlegenError(f"{name}: {error}") from None
    sheets = []
    for sheet, indexes in groupby(range(len(places)), places.__getitem__):
        puzzles = tuple(
            _restored(sheet.kind, content["puzzles"][n], f"{name}, puzzle {n + 1}", notify)
            for n in indexes
        )
        if about.images:
            puzzles = with_words(
                puzzles, lambda x: replace(x, picture=about.images.get(x.picture, x.picture))
            )
        sheets.append(Sheet(sheet.kind, puzzles, sheet.code, sheet.name, sheet.difficulty))
    return Document(about.kind, tuple(sheets), **about.model_dump(include=set(_About.model_fields)))


def _of_a_known_format(content: object, name: str) -> dict[str, Any]:
    if not isinstance(content, dict) or "format" not in content:
        raise PuzzlegenError(f'{name} is not a saved puzzle: it has no "format".')
    if content.get("kind") == "book":
        said = "{name} is a kept book. To print it, make the book again, with {--keep}."
        raise PuzzlegenError(Notice("kept-book", said, name=name))
    version = content["format"]
    if type(version) is not int or version < 1:
        raise PuzzlegenError(f"{name}: {quoted(str(version))} is not a format number.")
    if version > PACK_FORMAT:
        raise PuzzlegenError(
            f"{name} has the newer format {version}. Upgrade puzzlegen to open it."
        )
    return content


def _restored(kind: str, content: object, place: str, notify: Notify) -> Any:
    try:
        return restored(kind_named(kind).puzzle, content, lambda x: notify(at(place, x)))
    except ValidationError as error:
        raise PuzzlegenError(f"{place} is damaged: {explain(error)}.") from None
    except ValueError as fault:
        raise PuzzlegenError(f"{place} is inconsistent: {fault}.") from None
