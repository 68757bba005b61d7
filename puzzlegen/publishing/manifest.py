"""A book's manifest: the keys that it may have, and the values that they may take."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field

from puzzlegen.context import about
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import kind_named
from puzzlegen.limits import FONT_FILE_LIMIT, LONGEST_TITLE, MOST_PUZZLES
from puzzlegen.options.declaring import Declared, Opener, option, options_of, parse, refuse_unknown
from puzzlegen.options.shared import Code, ListOptions, PuzzleOptions
from puzzlegen.printing.paper import trim_size
from puzzlegen.source import Source
from puzzlegen.text import quoted, tidy
from puzzlegen.words.languages import language_codes


def _title(text: str) -> str:
    if not (title := tidy(text)):
        raise ValueError("should not be empty")
    return title


def _trim(trim: str) -> str:
    trim_size(trim)
    return trim


Title = Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(_title)]
Caption = Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(tidy)]
FileName = Annotated[str, Field(min_length=1, pattern="^[^\0]*$")]


class Manifest(Declared):
    title: Title
    author: Caption = ""
    trim: Annotated[str, AfterValidator(_trim)] = "6x9"
    seed: int | None = None
    lang: Code | None = option(None, "Language", "", choices=language_codes())
    large_print: bool = False
    font: Source | None = option(None, "Font", "", file_limit=FONT_FILE_LIMIT)
    section: Annotated[list[dict[str, Any]], Field(min_length=1)]


class SectionKeys(Declared):
    """What a section has beside its kind's options."""

    title: Title
    kind: str
    count: Annotated[int, Field(ge=0, le=MOST_PUZZLES)] | None = None
    saved: list[FileName] = []
    large_print: bool | None = None
    lowercase: bool = False
    color: bool = False


class ListKeys(Declared):
    """And what it has if its kind takes a word list."""

    words: list[FileName] = []
    themes: list[Caption] | None = None


class Section(NamedTuple):
    name: str  # for messages
    keys: SectionKeys
    lists: ListKeys
    options: PuzzleOptions


def parse_manifest(content: Mapping[str, Any], opener: Opener) -> tuple[Manifest, list[Section]]:
    table = _spelt_as_keys(content)
    refuse_unknown(table, list(Manifest.model_fields))
    manifest = parse(Manifest, table, opener)
    sections = []
    for number, table in enumerate(manifest.section, 1):
        title = table.get("title")
        name = f"section {number}" + (f" ({quoted(title)})" if isinstance(title, str) else "")
        with about(name):
            sections.append(_section(name, {"lang": manifest.lang} | _spelt_as_keys(table), opener))
    return manifest, sections


def _spelt_as_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    """max-words and max_words are one key."""
    return {key.replace("-", "_"): value for key, value in table.items()}


def _section(name: str, table: dict[str, Any], opener: Opener) -> Section:
    if "kind" not in table:
        raise PuzzlegenError('"kind" is missing.')
    model = kind_named(str(table["kind"])).options
    takes_list = issubclass(model, ListOptions)
    refuse_unknown(table, list(options_of(SectionKeys, model, *[ListKeys] * takes_list)))
    keys, lists = parse(SectionKeys, table), parse(ListKeys, table)
    own = {key: value for key, value in table.items() if key not in SectionKeys.model_fields}
    options = parse(model, own, opener)
    if isinstance(options, ListOptions):
        _check_lists(keys, lists, options)
    return Section(name, keys, lists, options)


def _check_lists(keys: SectionKeys, lists: ListKeys, options: ListOptions) -> None:
    if not lists.words and (keys.count or not keys.saved):
        raise PuzzlegenError('"words" is missing.')
    if not options.pick and (keys.count or 0) > len(lists.words):
        raise PuzzlegenError('each file gives one puzzle, so a larger "count" needs "pick".')
    if lists.themes is not None and (options.pick or len(lists.themes) != len(lists.words)):
        raise PuzzlegenError('"themes" needs one for each file of "words", and no "pick".')
