"""The sheets, for programs: `puzzlegen.make`, `puzzlegen.parse` and `puzzlegen.load`."""

import json
import operator
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol, overload

from puzzlegen.calling import NoticeLog, Watch
from puzzlegen.context import Context
from puzzlegen.document import Document
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import within_limit
from puzzlegen.files.writing import output_path
from puzzlegen.limits import SAVED_FILE_LIMIT
from puzzlegen.notices import Notify, unheard
from puzzlegen.options.declaring import parse as parse_options
from puzzlegen.options.declaring import refuse_unknown
from puzzlegen.options.page import PageOptions
from puzzlegen.options.puzzle import READING, PuzzleOptions, ReadingOptions
from puzzlegen.progress import Progress
from puzzlegen.publishing import jobs, saved
from puzzlegen.publishing.kept_file import read_kept, write_kept
from puzzlegen.publishing.links import Link, links_file, links_of
from puzzlegen.publishing.mark_book import mark_book
from puzzlegen.publishing.marking import Marks, mark
from puzzlegen.publishing.output import Inputs, Output, holds_answers, with_usual_paper
from puzzlegen.publishing.rendering import Part, is_known, needs_answers, render
from puzzlegen.publishing.roster import named_pupils, roster
from puzzlegen.publishing.workers import Workers
from puzzlegen.source import Source
from puzzlegen.text import counted, quoted
from puzzlegen.validation import broken_text, is_file_name
from puzzlegen.words import ReadOptions, Word
from puzzlegen.words.listed import Listed
from puzzlegen.words.loading import load_words
from puzzlegen.words.passages import PASSAGE, as_file

if TYPE_CHECKING:
    from puzzlegen.publishing.book.printed import PrintedBook

PathLike = str | os.PathLike[str]

_NOTEBOOK_DPI = 80
_PARTS: dict[str, Part] = {"all": "all", "sheets": "sheets", "key": "keys"}


class Event(Protocol):
    def is_set(self) -> bool: ...


@overload
def make(
    kind: Literal["book"], words: PathLike | Mapping[str, Any], **options: Any
) -> "PrintedBook": ...
@overload
def make(kind: str, words: PathLike | Listed | None = None, **options: Any) -> "Printout": ...
def make(
    kind: str,
    words: PathLike | Listed | None = None,
    *,
    progress: Progress | None = None,
    cancel: Event | Callable[[], bool] | None = None,
    **options: Any,
) -> "Printout | PrintedBook":
    """The sheets of a command such as "crossword". Each of its options is a keyword.

    The words are a file's path, a list of words or of (word, clue) pairs, or a mapping from words
    to clues. A kind that takes a text has a path there, or a list of lines.
    `names` is a file's path or a list. `progress` is called with the share that is done.
    A "book" has its manifest in place of words: a path, or a mapping.
    Once `cancel` is set, or returns true, the work ends with `CancelledError`.
    """
    if str(kind).lower() == "book":
        return _book(options.pop("manifest", words), Watch(progress, cancel), options)
    job, inputs = jobs.job_named(str(kind).lower()), Inputs()
    key, keep, names = options.pop("key", None), options.pop("keep", None), None
    if isinstance(options.get("names"), Iterable) and not isinstance(options["names"], str):
        names = options.pop("names")
    watch, log = Watch(progress, cancel), NoticeLog(job.name)
    with log.wording_errors(), watch.running(), Workers(while_waiting=watch.check) as workers:
        if job.takes_passage and words is not None:
            options[PASSAGE], words = _passage(words), None
        request = jobs.Request.of(job, options, inputs.open)
        if names is None:
            pupils = roster(request.audience, request.options, log.notify)
        else:
            pupils = named_pupils(names, request.audience.copies, log.notify)
        if fault := next(filter(None, (broken_text(x.name + x.group) for x in pupils)), ""):
            raise PuzzlegenError(f"the name {fault}.")
        if words is None and job.takes_list:
            raise PuzzlegenError(f"{job.name} needs words: a path, a list or a mapping.")
        listed = [] if words is None else _read(words, request.options.reading(), inputs, log)
        context = Context(notify=log.notify, progress=watch.report, run=workers.run)
        keep = keep and Path(_name(keep))
        document = jobs.make(request, listed, pupils, context, read_kept(keep, inputs, log.notify))
        write_kept(keep, document)
    return Printout(document, log, inputs, request.page, key)


def _book(manifest: object, watch: Watch, options: Mapping[str, Any]) -> "PrintedBook":
    from puzzlegen.publishing.book.printed import PrintedBook

    log = NoticeLog(None)
    with log.wording_errors(), watch.running(), Workers(while_waiting=watch.check) as workers:
        return PrintedBook(manifest, Context(progress=watch.report, run=workers.run), **options)


def parse(
    content: str | bytes, name: str = "the text", *, notify: Notify = unheard, **options: Any
) -> list[Word]:
    """The words in a text or in a file's bytes, ready for `make`. No file is touched.

    The extension of `name` may tell the format. The options are those for reading a word file.
    """
    log = NoticeLog(None)
    with log.wording_errors():
        refuse_unknown(options, list(READING))
        reading = parse_options(ReadingOptions, options).reading()
        if isinstance(content, str):
            if fault := broken_text(content):
                raise PuzzlegenError(f"{name}: {fault}.")
            content, reading = content.encode(), replace(reading, encoding="utf-8")
        if not isinstance(content, bytes | bytearray | memoryview):
            raise PuzzlegenError(f"parse takes text or bytes, not {quoted(repr(content))}.")
        file = Source(str(name), within_limit(bytes(content), str(name)))
        words = load_words(file, reading, log.notify)
    for notice in log.notices:
        notify(notice)
    return words


def load(
    path: PathLike | bytes | Mapping[str, Any], *, dictionary: PathLike | None = None
) -> "Printout":
    """A saved file, or its bytes or JSON value, after each puzzle has gone through its proof."""
    inputs, log = Inputs(), NoticeLog(None)
    with log.wording_errors():
        options = parse_options(PuzzleOptions, {"dictionary": dictionary}, inputs.open)
        document = saved.load(_saved_file(path, inputs), options.dictionary, log.notify)
    return Printout(document, log, inputs, jobs.job_named(document.job).page_model(), None)


class Printout:
    """Puzzles that are ready to print. `save` and `to_bytes` take the page's options."""

    def __init__(
        self,
        document: Document,
        log: "NoticeLog",
        inputs: Inputs,
        page: PageOptions,
        key: PathLike | None,
    ) -> None:
        self._document, self._log, self._inputs = document, log, inputs
        self._page, self._key = page, key

    @property
    def puzzles(self) -> list[Any]:
        return self._document.puzzles

    @property
    def seed(self) -> int | None:
        return self._document.seed

    @property
    def notices(self) -> list[str]:
        """All that the command would have said, so far."""
        return list(self._log.notices)

    def save(self, path: PathLike, *, key: PathLike | None = None, **options: Any) -> list[Path]:
        """The extension picks the format. Returns the files, as pictures may need several."""
        key = key or self._key
        with self._log.wording_errors(), Workers() as workers:
            out, keys = output_path(_name(path)), output_path(_name(key)) if key else None
            output = Output(out, keys, self._page_with(options), self._inputs.paths)
            files, shown = output.write(self._document, self._log.notify, workers)
        print(shown, end="")
        return files

    def to_bytes(
        self,
        format: str = "pdf",
        *,
        page: int = 1,
        part: Literal["all", "sheets", "key"] | None = None,
        **options: Any,
    ) -> bytes:
        """Such as "pdf", "txt" or "json". `page` chooses where a format has a file for each.

        With no `part`, it is what `save` would put in its first file.
        """
        suffix = f".{str(format).lower().removeprefix('.')}"
        if not is_known(suffix):
            raise PuzzlegenError(f'there is no format {quoted(str(format))}. Try "pdf" or "txt".')
        if part is not None and str(part) not in _PARTS:
            raise PuzzlegenError(f'part is "all", "sheets" or "key", not {quoted(str(part))}.')
        with self._log.wording_errors(), Workers() as workers:
            looks = self._page_with(options)
            chosen = _PARTS[part or ("sheets" if looks.no_key or self._key else "all")]
            if chosen == "sheets" and needs_answers(suffix):
                self._log.notify(holds_answers(f"the {suffix} file"))
            files = render(self._document, suffix, looks, chosen, self._log.notify, workers.run)
        if page not in range(1, len(files) + 1):
            raise PuzzlegenError(f"page must be from 1 to {len(files)}.")
        return files[int(page) - 1].data

    def links(self, site: str, *, split: bool = False, **options: Any) -> list[Link]:
        """Each pupil's homework as a link to the site's player. It takes the page's options."""
        with self._log.wording_errors():
            page = self._page_with(options)
            return links_of(self._document, str(site), page, self._log.notify, split=split)

    def slips(self, site: str, **options: Any) -> bytes:
        """A PDF of the links as QR codes."""
        with self._log.wording_errors():
            page, notify = self._page_with(options), self._log.notify
            return links_file(self._document, str(site), ".pdf", page, notify, split=True)

    def results(
        self, *sent: str | bytes | os.PathLike[str], names: Iterable[str] = ()
    ) -> "Results":
        """Marks what pupils sent back: text, a file's bytes, or a `Path`. `names` is the class."""
        with self._log.wording_errors():
            files = [self._sent(each, f"text {number}") for number, each in enumerate(sent, 1)]
            marks = mark(self._document, files, list(map(str, names)))
        return Results(**vars(marks))

    def _sent(self, given: object, name: str) -> Source:
        data = given.encode(errors="replace") if isinstance(given, str) else given
        if isinstance(data, bytes):
            return Source(name, within_limit(data, name, SAVED_FILE_LIMIT))
        return self._inputs.open(Path(_name(given)), SAVED_FILE_LIMIT)

    def __repr__(self) -> str:
        sheets = counted(len(self._document.sheets), "sheet")
        return f"<Printout: {self._document.job}, {sheets}, seed {self.seed}>"

    def _repr_png_(self) -> bytes:
        """A notebook shows the first page."""
        first = self._document.first_sheet()
        return render(first, ".png", self._page_with({"dpi": _NOTEBOOK_DPI}), "sheets")[0].data

    def _page_with(self, changes: Mapping[str, object]) -> PageOptions:
        model = type(self._page)
        refuse_unknown(changes, list(model.model_fields))
        values = {name: getattr(self._page, name) for name in self._page.model_fields_set}
        return with_usual_paper(parse_options(model, values | dict(changes), self._inputs.open))


class Results(Marks):
    def to_bytes(self, format: Literal["csv", "pdf", "txt"] = "csv") -> bytes:
        if format not in ("csv", "pdf", "txt"):
            raise PuzzlegenError(f'results are "csv", "pdf" or "txt", not {quoted(str(format))}.')
        return mark_book(self, f".{format}", with_usual_paper(PageOptions()))


def _name(given: object) -> str:
    if not isinstance(given, str | os.PathLike) or not is_file_name(name := os.fsdecode(given)):
        raise PuzzlegenError(f"{quoted(str(given))} is not a file's path.")
    return name


def _passage(given: object) -> object:
    if isinstance(given, str | os.PathLike):
        return given
    lines: list[Any] = list(given) if isinstance(given, Iterable) else [given]
    if not all(isinstance(line, str) for line in lines):
        raise PuzzlegenError("the text is a file's path, or a list of its lines.")
    return as_file("\n".join(lines))


def _saved_file(given: object, inputs: Inputs) -> Source:
    name = "the saved puzzle"
    if isinstance(given, Mapping):
        try:
            given = json.dumps(dict(given), default=operator.index).encode()
        except (TypeError, ValueError, RecursionError) as error:
            raise PuzzlegenError(f"{name} is not JSON: {error}.") from None
    if isinstance(given, bytes | bytearray | memoryview):
        return Source(name, within_limit(bytes(given), name, SAVED_FILE_LIMIT))
    return inputs.open(Path(_name(given)), SAVED_FILE_LIMIT)


def _read(
    words: PathLike | Listed, reading: ReadOptions, inputs: Inputs, log: NoticeLog
) -> Sequence[Word]:
    given = _name(words) if isinstance(words, str | os.PathLike) else words
    return load_words(given, reading, log.notify, inputs.open)
