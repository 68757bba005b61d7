"""Reading and checking her two lists: the words and the class."""

from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.errors import OptionError, PuzzlegenError
from puzzlegen.files import WORD_FILE_LIMIT
from puzzlegen.notices import unheard
from puzzlegen.publishing.levels import levels_of
from puzzlegen.publishing.names import Pupil, parse_roster
from puzzlegen.publishing.names.layout import find_header
from puzzlegen.publishing.names.source import read_rows
from puzzlegen.source import Source
from puzzlegen.web.catalogue import FOR_READING
from puzzlegen.web.limits import MOST_ENTRIES
from puzzlegen.web.tasks.form import Task, Upload
from puzzlegen.web.wording import Json
from puzzlegen.words import ReadOptions
from puzzlegen.words.loading import checked, reading_of
from puzzlegen.words.taking.offers import Checked

_CELLS_SHOWN = 3


class ReadWords(Task):
    """The entries of a file or of typed text; with neither, the form's own, checked."""

    file: Upload | None = None
    is_typed: bool = False

    def run(self, context: Context) -> Json:
        form = self.form
        try:
            reading = form.request.options.reading()
        except OptionError:  # the preview will say so, and she can go on with her words
            options = {name: x for name, x in form.options.items() if name in FOR_READING}
            reading = form.but(options=options).request.options.reading()
        if self.file:
            entries = _entries(self.file.source(WORD_FILE_LIMIT), reading, self.is_typed, context)
        else:
            entries = checked(form.pairs, reading)
        return {
            "entries": [
                each._asdict()
                | {"word": None}
                | {"problem": form.say(each.problem) if each.problem else None}
                for each in entries
            ]
        }


def _entries(file: Source, reading: ReadOptions, is_typed: bool, context: Context) -> list[Checked]:
    found = reading_of(file, reading)
    entries, notes = checked(found.items[: MOST_ENTRIES + 1], reading), list(found.notes)
    if len(entries) > MOST_ENTRIES:
        notes.append(f"took the first {MOST_ENTRIES:,} entries, which is the limit here.")
    for note in notes:
        if not (is_typed and "--answer-column" in note):  # she can see that in the table
            context.notify(note.removeprefix(f"{file.name}: "))
    return entries[:MOST_ENTRIES]


class ReadNames(Task):
    """The pupils of a class list. If it is unclear, the reply has its columns to choose from."""

    file: Upload
    columns: list[int] = []

    def run(self, context: Context) -> Json:
        file, notes = self.file.source(WORD_FILE_LIMIT), list[str]()
        lang = str(self.form.options.get("lang") or "") or None
        try:
            asked = list(map(str, self.columns))
            pupils = parse_roster(
                file.data, file.name, lang=lang, name_columns=asked, notify=notes.append
            )
        except PuzzlegenError as error:
            if "--name-column" not in str(error):
                raise
            return {"pupils": [], "columns": _columns(file, lang)}
        for note in notes:
            if pupils[-1].name.removesuffix(".") not in note or " name" not in note:
                context.notify(note.removeprefix(f"{file.name}: "))  # the table shows the names
        return {"pupils": [{"name": x.name, "group": x.group, "level": _level(x)} for x in pupils]}


def _level(pupil: Pupil) -> Difficulty | None:
    try:
        return levels_of([pupil], None, "", unheard)[0] if pupil.group else None
    except PuzzlegenError:
        return None


def _columns(file: Source, lang: str | None) -> list[Json]:
    rows, _ = read_rows(file.data, file.name, lang, None)
    rows = rows[find_header(rows) or 0 :]
    columns = ([row.cell(at) for row in rows] for at in range(max(len(x.cells) for x in rows)))
    return [
        {"number": number, "cells": list(filter(None, cells))[:_CELLS_SHOWN]}
        for number, cells in enumerate(columns, 1)
        if any(cells)
    ]
