"""A book's manifest: the keys that it may have."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields
from difflib import get_close_matches
from itertools import chain
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from puzzlegen.document import Difficulty
from puzzlegen.kinds import kind_named
from puzzlegen.limits import COVER_IMAGE_LIMIT, FONT_FILE_LIMIT, MOST_PUZZLES
from puzzlegen.options.declaring import Declared, Opener, option, options_of
from puzzlegen.options.puzzle import ListOptions, PuzzleOptions
from puzzlegen.options.shared import Code, NameOrNumber
from puzzlegen.printing.book.model import Matter
from puzzlegen.printing.book.rules import Stock
from puzzlegen.printing.font_files import with_its_bold
from puzzlegen.printing.looks import LookName
from puzzlegen.printing.typeface import Font
from puzzlegen.publishing.book.faults import Faults
from puzzlegen.publishing.book.values import (
    Caption,
    Color,
    FileName,
    Isbn,
    Level,
    Lines,
    Title,
    Trim,
    Verse,
)
from puzzlegen.source import Source
from puzzlegen.text import quoted
from puzzlegen.words.languages import language_codes

Table = Mapping[str, Any]

IMAGES = "images"  # the kind of a section that has the user's own pages
OWN_TO_A_PUZZLE = "message", "shape", "picture", "text"


class LookKeys(Declared):
    """The book's, which a section may change for itself."""

    large_print: bool = False
    lowercase: bool = False
    color: bool = False
    age: Literal["young", "older"] | None = None
    letter_size: float | None = Field(None, ge=7, le=72)
    bold: bool = False


# Even a required key has a default, so that the checking can go on without it.
class Manifest(LookKeys):
    title: Title = ""
    subtitle: Caption = ""
    short_title: Caption = ""
    author: Caption = ""
    publisher: Caption = ""
    copyright: Lines = ""
    isbn: Isbn = ""
    dedication: Lines = ""
    introduction: Lines = ""
    about: Lines = ""
    trim: Trim = "6x9"
    seed: int | None = None
    lang: Code | None = option(None, "Language", "", choices=language_codes())
    sheet_lang: Code | None = option(None, "Language", "", choices=language_codes())
    look: LookName = "plain"
    font: Font = option(None, "Font", "", file_limit=FONT_FILE_LIMIT, completed=with_its_bold)
    heading_font: Font = option(
        None, "Font", "", file_limit=FONT_FILE_LIMIT, completed=with_its_bold
    )
    after: list[FileName] = []
    cover: dict[str, Any] = {}
    section: Annotated[list[dict[str, Any]], Field(min_length=1)] = []

    @property
    def texts(self) -> dict[str, str]:
        return {each.name: getattr(self, each.name) for each in fields(Matter)}


class CoverKeys(Declared):
    paper: Stock | None = None
    color: Color | None = None
    back: Lines = ""
    image: Source | None = option(None, "Image", "", file_limit=COVER_IMAGE_LIMIT)
    image_alone: bool = False


class SectionKeys(LookKeys):
    """What a section has whatever its kinds."""

    title: Title = ""
    kind: Annotated[list[str], Field(min_length=1)] = []
    introduction: Lines = ""
    saved: list[FileName] = []


class ImageKeys(Declared):
    """A section of the user's own pages."""

    title: Caption = ""
    kind: str = IMAGES
    introduction: Lines = ""
    images: Annotated[list[FileName], Field(min_length=1)] = []
    color: bool = False


class PuzzleKeys(Declared):
    """What it has for each of its kinds, beside that kind's options."""

    count: Annotated[int, Field(ge=0, le=MOST_PUZZLES)] | None = None
    instructions: Annotated[Caption | None, BeforeValidator(lambda x: "" if x is False else x)] = (
        None
    )
    picture: list[Caption] = []
    text: list[Verse] = []


class ListKeys(Declared):
    """And what it has if its kind takes a word list."""

    words: list[FileName] = []
    themes: list[Caption] | None = None
    theme_column: NameOrNumber | None = None


class LevelKeys(Declared):
    """And if its kind has levels."""

    difficulty: Annotated[list[Level], Field(min_length=1)] = []


class Strand(NamedTuple):
    """One kind within a section. `own` has the values that its puzzles take in turn, by key."""

    kind: str
    keys: PuzzleKeys
    lists: ListKeys
    levels: list[Difficulty]
    options: PuzzleOptions
    own: Mapping[str, list[Any]]


class Section(NamedTuple):
    """Where there are `faults`, the keys at fault have their defaults."""

    keys: SectionKeys | ImageKeys
    strands: list[Strand]
    faults: Faults

    @property
    def name(self) -> str:
        return self.faults.place


def parse_manifest(content: Table, opener: Opener, faults: Faults) -> tuple[Manifest, CoverKeys]:
    table = _spelt_as_keys(content)
    _check_keys(table, Manifest.model_fields, ["title", "section"], faults)
    manifest = faults.parse(Manifest, table, opener)
    _check_keys(manifest.cover, CoverKeys.model_fields, [], of_cover := faults.within("cover"))
    return manifest, of_cover.parse(CoverKeys, manifest.cover, opener)


def parse_sections(manifest: Manifest, opener: Opener, faults: Faults) -> Iterator[Section]:
    for number, table in enumerate(manifest.section, 1):
        if faults.are_too_many:
            return
        title = table.get("title")
        name = f"section {number}" + (f" ({quoted(title)})" if isinstance(title, str) else "")
        with (own := faults.within(name)).noting():
            table = _spelt_as_keys(table)
            if table.get("kind", IMAGES * (IMAGES in table)) == IMAGES:
                _check_keys(table, ImageKeys.model_fields, [IMAGES], own)
                yield Section(own.parse(ImageKeys, {"color": manifest.color} | table), [], own)
            else:
                yield _section(table, manifest, opener, own)


def _spelt_as_keys(table: Table) -> dict[str, Any]:
    """max-words and max_words are one key."""
    return {key.replace("-", "_"): value for key, value in table.items()}


def _section(table: Table, manifest: Manifest, opener: Opener, faults: Faults) -> Section:
    """A key goes to each kind that has it. A table with a kind's name is for that kind alone."""
    keys = faults.parse(
        SectionKeys, manifest.model_dump(include=set(LookKeys.model_fields)) | dict(table)
    )
    if not keys.kind:  # there is no telling which other keys it may have
        known = [*SectionKeys.model_fields, *(x for x in table if not _nearest(x, ["kind"]))]
        _check_keys(table, known, ["title", "kind"], faults)
        return Section(keys, [], faults)
    if len(set(keys.kind)) < len(keys.kind):
        faults.add('"kind" names one kind twice.')
    models = {name: _models(name) for name in keys.kind}
    apart = {x: _spelt_as_keys(table[x]) for x in keys.kind if isinstance(table.get(x), dict)}
    shared = {key: value for key, value in table.items() if key not in apart}
    has_no_list = (name for name in models if "words" not in apart.get(name, ()))
    needs_words = any(ListKeys in models[name] for name in has_no_list)
    required = ["title", *["words"] * (needs_words and bool(table.get("count") or not keys.saved))]
    _check_keys(shared, options_of(SectionKeys, *chain(*models.values())), required, faults)
    strands = []
    for name, own in models.items():
        _check_keys(apart.get(name, {}), options_of(*own), [], faults.within(name))
        given = {"lang": manifest.lang} | shared | apart.get(name, {})
        strands.append(
            _strand(name, given, opener, faults.within(name) if models.keys() - {name} else faults)
        )
    return Section(keys, strands, faults)


def _models(name: str) -> list[type[Declared]]:
    kind = kind_named(name)
    takes_list = issubclass(kind.options, ListOptions)
    has_levels = bool(kind.levels) or "difficulty" in kind.options.model_fields
    return [PuzzleKeys, *[ListKeys] * takes_list, *[LevelKeys] * has_levels, kind.options]


def _strand(name: str, table: Table, opener: Opener, faults: Faults) -> Strand:
    models, model = _models(name)[:-1], kind_named(name).options
    keys = faults.parse(PuzzleKeys, table)
    lists = faults.parse(ListKeys, table if ListKeys in models else {})
    levels = faults.parse(LevelKeys, table if LevelKeys in models else {}).difficulty
    given = {key: x for key, x in table.items() if key not in options_of(SectionKeys, *models)}
    own: dict[str, list[Any]] = {"picture": keys.picture, "text": keys.text}
    for key in OWN_TO_A_PUZZLE:
        if key in model.model_fields and isinstance(given.get(key), list):
            own[key] = given.pop(key)
    return Strand(name, keys, lists, levels, faults.parse(model, given, opener), own)


def _check_keys(table: Table, known: Collection[str], required: list[str], faults: Faults) -> None:
    """A key that is misspelt is not also called missing."""
    meant = set(table)
    for key in (key for key in table if key not in known and not faults.are_too_many):
        if key in Manifest.model_fields and key not in LookKeys.model_fields:
            hint = " It belongs at the top of the file, before any table."
        elif key in LevelKeys.model_fields and "kind" in table:
            hint = " This kind has no levels."
        elif near := _nearest(key, known):
            hint = f" Did you mean {quoted(near)}?"
            meant.add(near)
        else:
            hint = ""
        faults.add(f"unknown key {quoted(key, 80)}.{hint}")
    for key in required:
        if key not in meant:
            faults.add(f"{quoted(key)} is missing.")


def _nearest(key: str, known: Collection[str]) -> str:
    return "".join(get_close_matches(key[:80].lower(), known, n=1))
