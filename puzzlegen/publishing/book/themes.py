"""A section's word lists, each with its theme: from files, a folder, a pattern or one table."""

import glob
import os
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import WordList
from puzzlegen.limits import LONGEST_TITLE, MOST_PUZZLES
from puzzlegen.notices import Notice, Notify, about_file
from puzzlegen.publishing.book.faults import Faults
from puzzlegen.publishing.book.manifest import OWN_TO_A_PUZZLE, Strand
from puzzlegen.publishing.output import Inputs
from puzzlegen.source import Source
from puzzlegen.text import quoted, tidy
from puzzlegen.words import ReadOptions
from puzzlegen.words.languages import without_accents
from puzzlegen.words.loading import is_ready_list, load_words, reading_of, words_of
from puzzlegen.words.reading.model import Aside, Item
from puzzlegen.words.taking.offers import chosen

_FILES = {
    "word": re.compile(r"(?i)(?!readme\b).*\.(txt|md|[ct]sv|tab|jsonl?|xlsx?|od[st]|docx)"),
    "picture": re.compile(r"(?i).*\.(png|jpe?g|tiff?|webp)"),
}
_LITTER = re.compile(r"(?i)\..*|~\$.*|.*~|thumbs\.db|desktop\.ini")  # that programs leave
_PLACE_NUMBER = re.compile(r"\d+[.)]? (?=.)")


class Theme(NamedTuple):
    """`own` has what its table says of the puzzle, such as its message."""

    title: str
    words: WordList
    own: Mapping[str, str] = {}


def read_themes(strand: Strand, inputs: Inputs, faults: Faults, notify: Notify) -> list[Theme]:
    """Any file that can't be read is one of the faults."""
    themes: list[Theme] = []
    reading, column = strand.options.reading(), strand.lists.theme_column
    for name in strand.lists.words:
        with faults.noting():
            if is_ready_list(name):
                from puzzlegen.words.ready import ready_list

                title = ready_list(name.partition(":")[2]).title
                themes.append(Theme(title, WordList(name, load_words(name, reading, notify))))
                continue
            paths = files_named(name, inputs.folder, notify)
            for path, title in zip(
                paths, _titles(paths, was_named=paths == [Path(name)]), strict=True
            ):
                if faults.are_too_many:
                    return themes
                with faults.noting():
                    if column is None:
                        words = load_words(path, reading, notify, inputs.open)
                        themes.append(Theme(title, WordList(str(inputs.folder / path), words)))
                    else:
                        themes += _by_column(inputs.open(path), column, reading, notify)
    return themes


def files_named(name: str, folder: Path, notify: Notify, sort: str = "word") -> list[Path]:
    """Relative to the folder, in natural order: 2 comes before 10."""
    is_folder, is_pattern = os.path.isdir(folder / name), re.search(r"[*?[]", name)  # noqa: PTH112
    if not is_folder and (not is_pattern or os.path.lexists(folder / name)):
        return [Path(name)]
    pattern = str(Path(glob.escape(name), "*")) if is_folder else name
    # Path.glob takes no absolute pattern, and enters hidden folders.
    found = map(Path, glob.iglob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
    files = (x for x in found if not _LITTER.fullmatch(x.name) and not (folder / x).is_dir())
    paths = sorted(islice(files, MOST_PUZZLES + 1), key=_natural)
    if len(paths) > MOST_PUZZLES:
        raise PuzzlegenError(f"{quoted(name)} has over {MOST_PUZZLES:,} files, the limit.")
    if is_folder and (others := [x.name for x in paths if not _FILES[sort].fullmatch(x.name)]):
        text = "{name}: passed over what is not a {sort} file: {files}."
        notify(Notice("not-word-files", text, name=name, sort=sort, files=others))
        paths = [path for path in paths if _FILES[sort].fullmatch(path.name)]
    if not paths:
        raise PuzzlegenError(f"found no {sort} file in {quoted(str(folder / name), 200)}.")
    return paths


def _natural(path: Path) -> tuple[list[list[str | int]], str]:
    def pieces(name: str) -> list[str | int]:
        split = re.split("([0-9]+)", without_accents(_spaced(name)).casefold())
        return [int(piece) if index % 2 else piece for index, piece in enumerate(split)]

    return list(map(pieces, path.with_suffix("").parts)), path.as_posix()


def _spaced(name: str) -> str:
    return tidy(re.sub("[-_]", " ", name))


def _titles(paths: list[Path], *, was_named: bool) -> list[str]:
    """Numbers that put a whole folder in order are no part of its titles."""
    names = [_spaced(path.stem) for path in paths]
    if not was_named and all(map(_PLACE_NUMBER.match, names)):
        names = [name.partition(" ")[2] for name in names]
    return [name[:1].upper() + name[1:] for name in names]


def _by_column(file: Source, column: str, options: ReadOptions, notify: Notify) -> Iterator[Theme]:
    """In the order in which they first appear."""
    asides = tuple(x for x in OWN_TO_A_PUZZLE if x not in map(str.lower, options.columns.values()))
    reading = reading_of(file, replace(options, group_column=column, aside_columns=asides))
    if reading.doubt:
        raise reading.doubt
    for note in reading.notes:
        notify(about_file(file.name, note))
    groups: defaultdict[str, list[Item]] = defaultdict(list)
    for item in chosen(reading, options.only):
        if not 0 < len(item.group) <= LONGEST_TITLE:
            raise PuzzlegenError(
                f"{file.name}: {reading.unit} {item.number} needs a theme,"
                f" of up to {LONGEST_TITLE} characters."
            )
        groups[item.group.casefold()].append(item)
    if not groups:
        raise PuzzlegenError(f"{file.name} has no usable word.")
    starts = sorted((item.number, key) for key, items in groups.items() for item in items)
    cells: defaultdict[str, list[Aside]] = defaultdict(list)
    for aside in reading.asides:
        # A row with no word of its own heads the words below it.
        place = min(bisect_left(starts, (aside.number, "")), len(starts) - 1)
        cells[starts[place][1]].append(aside)
    for key, items in groups.items():
        name, own = f"{file.name} ({quoted(items[0].group)})", _of_the_puzzle(cells[key])
        pictures = {x.number: x.text for x in cells[key] if x.heading == "picture" not in own}
        # A theme may be renamed, and its puzzle be kept, so its words don't carry its name.
        listed = [x._replace(picture=pictures.get(x.number, x.picture), group="") for x in items]
        its = replace(reading, name=name, items=listed, notes=())
        words = words_of(its, replace(options, only=None), notify, Path(file.name).parent)
        yield Theme(items[0].group, WordList(name, words), own)


def _of_the_puzzle(cells: list[Aside]) -> dict[str, str]:
    """A text may take several rows. Where a theme has several pictures, they are its words'."""
    found = {
        key: list(dict.fromkeys(tidy(cell.text) for cell in cells if cell.heading == key))
        for key in OWN_TO_A_PUZZLE
    }
    found["text"] = ["\n".join(found["text"])] * bool(found["text"])
    found["picture"] *= len(found["picture"]) == 1
    return {key: values[0] for key, values in found.items() if values}
