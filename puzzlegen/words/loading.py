"""The one way in for words, from a file, a ready list or a program's values."""

import os
from collections.abc import Callable
from pathlib import Path

from puzzlegen.files import WORD_FILE_LIMIT
from puzzlegen.notices import Notify, unheard
from puzzlegen.source import Source
from puzzlegen.words.listed import Listed, as_items
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.reading.model import ColumnRole, Item, Reading
from puzzlegen.words.reading.reader import read_file
from puzzlegen.words.taking.offers import Checked, check_items, take_words
from puzzlegen.words.word import Word
from puzzlegen.words.written import IMAGE_FILE

READY = "list:"

Given = Source | str | os.PathLike[str] | Listed
Opener = Callable[[Path, int], Source]


def load_words(
    given: Given, options: ReadOptions, notify: Notify, opener: Opener = Source.read
) -> list[Word]:
    """Only a path opens anything: its file, and the images that this names beside itself."""
    reading, folder = _read(given, options, opener)
    return words_of(reading, options, notify, folder)


def read_words(path: Path | str, options: ReadOptions, notify: Notify) -> list[Word]:
    """The usable words of a list, a table or a file of clues, in the file's order."""
    return load_words(path, options, notify)


def reading_of(given: Given, options: ReadOptions, opener: Opener = Source.read) -> Reading:
    return _read(given, options, opener)[0]


def words_of(
    reading: Reading, options: ReadOptions, notify: Notify, folder: Path | None = None
) -> list[Word]:
    if folder and any(IMAGE_FILE.fullmatch(item.picture) for item in reading.items if item.picture):
        from puzzlegen.words.images import with_images

        reading = with_images(reading, options, folder, notify)
    return finished(take_words(reading, options, notify), options, notify)


def checked(given: Listed, options: ReadOptions, notify: Notify = unheard) -> list[Checked]:
    """What `load_words` would make of each value, if it took them all."""
    found = check_items(list(as_items(given)), options)
    words = iter(finished([each.word for each in found if each.word], options, notify))
    return [each._replace(word=each.word and next(words)) for each in found]


def finished(words: list[Word], options: ReadOptions, notify: Notify) -> list[Word]:
    if options.focus:
        from puzzlegen.words.focus import with_focus

        words = with_focus(words, options.focus, notify)
    if options.suggest:
        from puzzlegen.words.suggestions import with_suggestions

        words = with_suggestions(words, options.lang, notify)
    if options.pictures:
        from puzzlegen.words.pictures import with_pictures

        words = with_pictures(words, options.lang, notify)
    return words


def is_ready_list(given: object) -> bool:
    return isinstance(given, str | os.PathLike) and str(given).lower().startswith(READY)


def _read(given: Given, options: ReadOptions, opener: Opener) -> tuple[Reading, Path | None]:
    if is_ready_list(given):
        return _ready(str(given)[len(READY) :], options), None
    if isinstance(given, str | os.PathLike):
        file = opener(Path(given), WORD_FILE_LIMIT)
        return read_file(file, options), Path(file.name).parent
    if isinstance(given, Source):
        return read_file(given, options), None
    return Reading(name="the list", items=list(as_items(given)), unit="item"), None


def _ready(name: str, options: ReadOptions) -> Reading:
    """A theme comes with its clues, unless they are declined. Pictures come when asked for."""
    from puzzlegen.words.glossary import meaning
    from puzzlegen.words.ready import ready_list

    ready, items = ready_list(name), list[Item]()
    is_clued = options.suggest or (options.suggest is None and ready.category == "theme")
    for number, row in enumerate(ready.rows, 1):
        item = Item(number, row.text, picture=row.picture * options.pictures)
        if is_clued and row.clue:  # the glossary's sentence would be for another sense
            item = item._replace(clue=row.clue, suggested=("clue",))
        elif is_clued and (found := meaning(row.written)):
            filled = tuple(field for field, text in found._asdict().items() if text)
            item = item._replace(clue=found.clue, sentence=found.sentence, suggested=filled)
        items.append(item)
    columns = [ColumnRole(1, "", "word", [x.text for x in items[:3]])]
    return Reading(name=READY + ready.name, items=items, unit="item", columns=columns)
