"""A book's manifest: the keys that it may have."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields
from difflib import get_close_matches
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from puzzlegen.document import Difficulty
from puzzlegen.kinds import kind_named
from puzzlegen.limits import COVER_IMAGE_LIMIT, FONT_FILE_LIMIT, MOST_PUZZLES
from puzzlegen.options.declaring import Declared, Opener, option, options_of
from puzzlegen.options.puzzle import ListOptions, PuzzleOptions
from puzzlegen.options.shared import Code, NameOrNumber
from puzzlegen.printing.book.cover.palette import USUAL_COLOR
from puzzlegen.printing.book.model import Matter
from puzzlegen.printing.book.rules import Stock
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
)
from puzzlegen.source import Source
from puzzlegen.text import quoted
from puzzlegen.words.languages import language_codes

Table = Mapping[str, Any]


# Even a required key has a default, so that the checking can go on without it.
class Manifest(Declared):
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
    large_print: bool = False
    font: Font = option(None, "Font", "", file_limit=FONT_FILE_LIMIT)
    cover: dict[str, Any] = {}
    section: Annotated[list[dict[str, Any]], Field(min_length=1)] = []

    @property
    def texts(self) -> dict[str, str]:
        return {each.name: getattr(self, each.name) for each in fields(Matter)}


class CoverKeys(Declared):
    paper: Stock = "white"
    color: Color = USUAL_COLOR
    back: Lines = ""
    image: Source | None = option(None, "Image", "", file_limit=COVER_IMAGE_LIMIT)


class SectionKeys(Declared):
    """What a section has beside its kind's options."""

    title: Title = ""
    kind: str = ""
    introduction: Lines = ""
    count: Annotated[int, Field(ge=0, le=MOST_PUZZLES)] | None = None
    saved: list[FileName] = []
    large_print: bool | None = None
    lowercase: bool = False
    color: bool = False


class ListKeys(Declared):
    """And what it has if its kind takes a word list."""

    words: list[FileName] = []
    themes: list[Caption] | None = None
    theme_column: NameOrNumber | None = None


class LevelKeys(Declared):
    """And if its kind has levels."""

    difficulty: Annotated[list[Level], Field(min_length=1)] = []


class Section(NamedTuple):
    """Where there are `faults`, the keys at fault have their defaults."""

    keys: SectionKeys
    lists: ListKeys
    levels: list[Difficulty]
    options: PuzzleOptions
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
            yield from _section({"lang": manifest.lang} | _spelt_as_keys(table), opener, own)


def _spelt_as_keys(table: Table) -> dict[str, Any]:
    """max-words and max_words are one key."""
    return {key.replace("-", "_"): value for key, value in table.items()}


def _section(table: Table, opener: Opener, faults: Faults) -> Iterator[Section]:
    keys = faults.parse(SectionKeys, table)
    if not isinstance(table.get("kind"), str):  # there is no telling which other keys it may have
        known = [*SectionKeys.model_fields, *(x for x in table if not _nearest(x, ["kind"]))]
        _check_keys(table, known, ["title", "kind"], faults)
        return
    kind = kind_named(keys.kind)
    takes_list = issubclass(kind.options, ListOptions)
    has_levels = bool(kind.levels) or "difficulty" in kind.options.model_fields
    models: list[type[Declared]] = [
        SectionKeys,
        *[ListKeys] * takes_list,
        *[LevelKeys] * has_levels,
    ]
    needs_words = takes_list and bool(keys.count or "saved" not in table)
    required = ["title", *["words"] * needs_words]
    _check_keys(table, options_of(*models, kind.options), required, faults)
    lists = faults.parse(ListKeys, table if takes_list else {})
    levels = faults.parse(LevelKeys, table if has_levels else {}).difficulty
    own = {key: value for key, value in table.items() if key not in options_of(*models)}
    yield Section(keys, lists, levels, faults.parse(kind.options, own, opener), faults)


def _check_keys(table: Table, known: Collection[str], required: list[str], faults: Faults) -> None:
    """A key that is misspelt is not also called missing."""
    meant = set(table)
    for key in (key for key in table if key not in known and not faults.are_too_many):
        if key in Manifest.model_fields:
            hint = " It belongs at the top of the file, before any table."
        elif key in LevelKeys.model_fields and "kind" in table:
            hint = f" The kind {quoted(table['kind'])} has no levels."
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
