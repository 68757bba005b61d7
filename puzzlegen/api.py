"""The sheets, for programs: `puzzlegen.make` and `puzzlegen.load`."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from puzzlegen.context import Context
from puzzlegen.document import Document
from puzzlegen.errors import PuzzlegenError
from puzzlegen.options.declaring import Option, options_of, parse, refuse_unknown
from puzzlegen.options.page import PageOptions
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.options.wording import as_keyword, reworded
from puzzlegen.publishing import jobs, saved
from puzzlegen.publishing.output import Inputs, Output, with_usual_paper
from puzzlegen.publishing.rendering import Part, is_known, render
from puzzlegen.publishing.roster import named_pupils, roster
from puzzlegen.publishing.workers import Workers
from puzzlegen.text import counted, quoted
from puzzlegen.words import ReadOptions, Word
from puzzlegen.words.listed import Listed
from puzzlegen.words.reading.entries import take_words
from puzzlegen.words.reading.reader import parse_words

PathLike = str | os.PathLike[str]

_NOTEBOOK_DPI = 80


def make(kind: str, words: PathLike | Listed | None = None, **options: Any) -> "Printout":
    """The sheets of a command such as "crossword". Each of its options is a keyword.

    The words are a file's path, a list of words or of (word, clue) pairs, or a mapping from words
    to clues. `names` is a file's path or a list.
    """
    job, inputs = jobs.job_named(str(kind).lower()), Inputs()
    key, names = options.pop("key", None), None
    if isinstance(options.get("names"), Iterable) and not isinstance(options["names"], str):
        names = options.pop("names")
    with _Voice(job.options).speaking() as voice, Workers() as workers:
        request = jobs.Request.of(job, options, inputs.open)
        if names is None:
            pupils = roster(request.audience, request.options, voice.notify)
        else:
            pupils = named_pupils(names, request.audience.copies)
        if words is None and job.takes_list:
            raise PuzzlegenError(f"{job.name} needs words: a path, a list or a mapping.")
        listed = [] if words is None else _read(words, request.options.reading(), inputs, voice)
        document = jobs.make(request, listed, pupils, Context(notify=voice.notify, run=workers.run))
    return Printout(document, voice, inputs, request.page, key)


def load(path: PathLike, *, dictionary: PathLike | None = None) -> "Printout":
    """A saved file, after each of its puzzles has gone through its kind's proof."""
    inputs = Inputs()
    with _Voice(options_of(PuzzleOptions, PageOptions)).speaking() as voice:
        options = parse(PuzzleOptions, {"dictionary": dictionary}, inputs.open)
        file = inputs.open(_path(path), saved.SAVED_FILE_LIMIT)
        document = saved.load(file, options.dictionary, voice.notify)
    return Printout(document, voice, inputs, jobs.job_named(document.job).page_model(), None)


class Printout:
    """Puzzles that are ready to print. `save` and `to_bytes` take the page's options."""

    def __init__(
        self,
        document: Document,
        voice: "_Voice",
        inputs: Inputs,
        page: PageOptions,
        key: PathLike | None,
    ) -> None:
        self._document, self._voice, self._inputs = document, voice, inputs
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
        return list(self._voice.notices)

    def save(self, path: PathLike, *, key: PathLike | None = None, **options: Any) -> list[Path]:
        """The extension picks the format. Returns the files, as pictures may need several."""
        key = key or self._key
        with self._voice.speaking() as voice:
            page = self._page_with(options)
            output = Output(_path(path), _path(key) if key else None, page, self._inputs.paths)
            files, shown = output.write(self._document, voice.notify)
        print(shown, end="")
        return files

    def to_bytes(self, format: str = "pdf", *, page: int = 1, **options: Any) -> bytes:
        """Such as "pdf", "txt" or "json". `page` chooses where a format has a file for each."""
        suffix = f".{str(format).lower().removeprefix('.')}"
        if not is_known(suffix):
            raise PuzzlegenError(f'there is no format {quoted(str(format))}. Try "pdf" or "txt".')
        with self._voice.speaking() as voice:
            looks = self._page_with(options)
            part: Part = "sheets" if looks.no_key else "all"
            files = render(self._document, suffix, looks, part, voice.notify)
        if page not in range(1, len(files) + 1):
            raise PuzzlegenError(f"page must be from 1 to {len(files)}.")
        return files[int(page) - 1].data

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
        return with_usual_paper(parse(model, values | dict(changes), self._inputs.open))


class _Voice:
    """Words each notice and error for a program, which has keywords and no flags."""

    def __init__(self, options: Mapping[str, Option]) -> None:
        self._options = options
        self.notices: list[str] = []

    def notify(self, message: str) -> None:
        self.notices.append(reworded(message, self._options, as_keyword))

    @contextmanager
    def speaking(self) -> Iterator["_Voice"]:
        try:
            yield self
        except PuzzlegenError as error:
            raise PuzzlegenError(reworded(str(error), self._options, as_keyword)) from None


def _path(given: object) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise PuzzlegenError(f"{quoted(str(given))} is not a file's path.")
    return Path(given)


def _read(
    words: PathLike | Listed, reading: ReadOptions, inputs: Inputs, voice: _Voice
) -> Sequence[Word]:
    if isinstance(words, str | os.PathLike):
        file = inputs.open(Path(words))
        return parse_words(file.data, file.name, reading, voice.notify)
    return take_words(words, reading, voice.notify)
