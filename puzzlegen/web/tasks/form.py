"""What the page sends, and the job that it stands for."""

from dataclasses import replace
from functools import cached_property, partial
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from puzzlegen.context import Context
from puzzlegen.document import Difficulty, Document
from puzzlegen.errors import OptionError, PuzzlegenError
from puzzlegen.files import MEGABYTE
from puzzlegen.limits import MOST_COPIES, MOST_WORDS
from puzzlegen.notices import Mention, Notice, Notify, unheard
from puzzlegen.options.declaring import refuse_unknown
from puzzlegen.publishing import jobs
from puzzlegen.publishing.job import Job
from puzzlegen.publishing.roster import named_pupils
from puzzlegen.source import Source
from puzzlegen.text import quoted
from puzzlegen.web.catalogue import controls, teachers_defaults, uses_list
from puzzlegen.web.limits import LONGEST_PASSAGE, MOST_ENTRIES, UPLOAD_LIMIT
from puzzlegen.web.messages import Json, message
from puzzlegen.words import Word
from puzzlegen.words.loading import checked, load_words
from puzzlegen.words.passages import PASSAGE, as_file
from puzzlegen.words.reading.model import Item

_MOST_NAMED = 5


class Sent(BaseModel):
    model_config = ConfigDict(val_json_bytes="base64", ser_json_bytes="base64")


class Upload(Sent):
    name: Annotated[str, Field(max_length=255)]
    data: bytes

    def source(self, limit: int) -> Source:
        if len(self.data) > (limit := min(limit, UPLOAD_LIMIT)):
            raise PuzzlegenError(
                f"{quoted(self.name)} is over the limit of {limit // MEGABYTE} MB."
            )
        return Source(self.name, self.data)


class ListRow(Sent):
    text: str
    clue: str = ""
    sentence: str = ""
    picture: str = ""
    group: str = ""


class Learner(Sent):
    name: str
    level: Difficulty | None = None


class Form(Sent):
    """All that she has chosen. No option can name a file, as a request is given no opener."""

    job: str
    options: dict[str, Annotated[Upload | JsonValue, Field(union_mode="left_to_right")]] = {}
    entries: Annotated[list[ListRow], Field(max_length=MOST_ENTRIES)] = []
    passage: Annotated[str, Field(max_length=LONGEST_PASSAGE)] = ""
    pupils: Annotated[list[Learner], Field(max_length=MOST_COPIES)] = []
    copies: Annotated[int, Field(ge=1, le=MOST_COPIES)] = 1

    def but(self, **changes: Any) -> "Form":
        """Unlike `model_copy`, it leaves behind what was worked out from the old values."""
        return Form(**{name: getattr(self, name) for name in Form.model_fields} | changes)

    @cached_property
    def chosen_job(self) -> Job:
        return jobs.job_named(self.job)

    @cached_property
    def request(self) -> jobs.Request:
        job = self.chosen_job
        known, values = controls(job), teachers_defaults(job)
        refuse_unknown(self.options, list(known))
        if job.takes_list and not self.options.get("pick"):
            values["max_words"] = MOST_WORDS
        if PASSAGE in job.options:
            values[PASSAGE] = as_file(self.passage)
        for name, value in self.options.items():
            option = known[name]
            if Source in option.types and isinstance(value, str) and value not in option.choices:
                said = "{option} takes a file that you upload, not a file's name."
                raise OptionError(Notice("not-an-upload", said, option=Mention(name)))
            values[name] = (
                value.source(option.about.file_limit) if isinstance(value, Upload) else value
            )
        return jobs.Request.of(job, values)

    @property
    def items(self) -> list[Item]:
        return [Item(number, **dict(entry)) for number, entry in enumerate(self.entries, 1)]

    def words(self, notify: Notify = unheard) -> list[Word]:
        if not self.chosen_job.takes_list and not (self.entries and uses_list(self.chosen_job)):
            return []
        reading = self.request.options.reading()
        ignored = [x.text for x in checked(self.items, reading, notify) if x.ignored]
        if len(ignored) == len(self.entries):
            raise PuzzlegenError("there is no usable word so far. The table of words says why.")
        if ignored:
            named = ", ".join(map(quoted, ignored[:_MOST_NAMED]))
            more = f" and {len(ignored) - _MOST_NAMED:,} more" if ignored[_MOST_NAMED:] else ""
            notify(f"left out {named}{more}. The table of words says why.")
        words = load_words(self.items, replace(reading, max_words=None), unheard)
        if len(taken := words[: reading.max_words]) < len(words):
            said = "only the first {some} of the {all:,} words are used. {--pick} draws from all."
            notify(Notice("first-words", said, some=len(taken), all=len(words)))
        return taken

    def make(self, context: Context, kept: Document | None = None) -> Document:
        """Each pupil who has sheets in `kept` at her level keeps them."""
        names = [pupil.name for pupil in self.pupils]
        pupils = named_pupils(names, max(self.copies, len(names)), context.notify)
        words = self.words(context.notify)
        make = partial(jobs.make, self.request, words, pupils, context, levels=self._levels())
        try:
            return make(kept and self._levelled(kept))
        except PuzzlegenError as error:
            if getattr(error.message, "code", "") != "kept-other-words":
                raise
        context.notify(
            "these are new sheets for everyone: the list is not quite the opened file's."
        )
        return make()

    def _levels(self) -> list[Difficulty]:
        """For the spares too. A pupil's own level counts for more than the level for all."""
        own = [pupil.level for pupil in self.pupils] + [None] * (self.copies - len(self.pupils))
        usual: Difficulty = getattr(self.request.options, "difficulty", None) or "medium"
        return [level or usual for level in own] if any(own) else []

    def _levelled(self, kept: Document) -> Document:
        """The usual level is called medium only while some pupil has another. It is still hers."""
        if kept.is_pack or getattr(self.request.options, "difficulty", None):
            return kept
        has_levels = self._levels() or self.request.audience.level_words
        usual: Difficulty | None = "medium" if has_levels else None
        sheets = (
            replace(sheet, difficulty=usual) if sheet.difficulty in (None, "medium") else sheet
            for sheet in kept.sheets
        )
        return replace(kept, sheets=tuple(sheets))

    def say(self, text: str) -> Json:
        return message(text, self.chosen_job.options)


class Task(Sent):
    form: Form

    def run(self, context: Context) -> Json:
        raise NotImplementedError
