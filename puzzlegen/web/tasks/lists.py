"""Reading and checking her words."""

from dataclasses import replace
from functools import cached_property

from puzzlegen.context import Context
from puzzlegen.errors import OptionError, PuzzlegenError
from puzzlegen.files import WORD_FILE_LIMIT
from puzzlegen.notices import Notice
from puzzlegen.text import quoted
from puzzlegen.web.catalogue import FOR_READING
from puzzlegen.web.limits import MOST_ENTRIES
from puzzlegen.web.messages import Json
from puzzlegen.web.tasks.form import ListRow, Task, Upload
from puzzlegen.words import ReadOptions
from puzzlegen.words.loading import READY, checked, reading_of
from puzzlegen.words.reading.lists import ROWS, SPLIT
from puzzlegen.words.reading.model import DoubtError, Item, Reading
from puzzlegen.words.taking.offers import Checked

_MOST_LEFT_OUT = 20
_SHOWN_OTHERWISE = ("columns", "headings", ROWS, SPLIT)  # codes of notes


class _AboutWords(Task):
    @cached_property
    def reading(self) -> ReadOptions:
        form = self.form
        try:
            return form.request.options.reading()
        except OptionError:  # the preview will say so, and she can go on with her words
            options = {name: x for name, x in form.options.items() if name in FOR_READING}
            return form.but(options=options).request.options.reading()


class ReadWords(_AboutWords):
    """The entries of a file, of typed text or of a ready list, and how they were read."""

    file: Upload | None = None
    ready: str = ""

    def run(self, context: Context) -> Json:
        found = self._read()
        if not found.items and not found.doubt:
            raise PuzzlegenError(f"{quoted(found.name)} has no words in it.")
        for note in found.notes:
            if not (isinstance(note, Notice) and note.code in _SHOWN_OTHERWISE):
                context.notify(Notice("note", "{note}.", note=note))
        if len(found.items) > MOST_ENTRIES:
            context.notify(f"took the first {MOST_ENTRIES:,} entries, which is the limit here.")
        groups = set(found.groups)
        left_out = [line._asdict() for line in found.left_out if line.text not in groups]
        if more := len(left_out[_MOST_LEFT_OUT:]):
            context.notify(f"left out {more:,} more lines than those that are shown.")
        return {
            "entries": [_entry(item) for item in found.items[:MOST_ENTRIES]],
            "columns": [column._asdict() for column in found.columns],
            "sheets": list(found.sheets),
            "sheet": found.sheet,
            "leftOut": left_out[:_MOST_LEFT_OUT],
            "doubt": found.doubt and _question(found.doubt),
        }

    def _read(self) -> Reading:
        reading = replace(self.reading, suggest=None)  # suggestions are not part of her list
        given = self.file.source(WORD_FILE_LIMIT) if self.file else READY + self.ready
        return reading_of(given, reading)


def _entry(item: Item) -> Json:
    fields = {name: getattr(item, name) for name in ListRow.model_fields}
    return {name: value for name, value in fields.items() if value or name in ("text", "clue")}


def _question(doubt: DoubtError) -> Json:
    rivals = [
        {"label": label.capitalize(), "options": dict(options), "rows": rows}
        for label, options, rows in doubt.rivals
    ]
    return {"question": f"{doubt.question}. Which is right?", "rivals": rivals}


class CheckWords(_AboutWords):
    """What the chosen activity makes of each entry, and what we suggest where it has a gap."""

    def run(self, context: Context) -> Json:
        return {"checks": list(map(self._check, checked(self.form.items, self.reading)))}

    def _check(self, each: Checked) -> Json:
        suggested = each.word.suggested if each.word else ()
        return {
            "problem": each.problem and self.form.say(each.problem),
            "ignored": each.ignored,
            "suggested": {field: getattr(each.word, field) for field in suggested},
        }
