"""A book's files, for the front ends that have paths."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from puzzlegen.errors import OptionError
from puzzlegen.files import STANDARD_STREAM, check_outputs, write_files
from puzzlegen.files.signatures import signed
from puzzlegen.files.writing import refuse_other_formats
from puzzlegen.limits import MOST_PUZZLES, SAVED_FILE_LIMIT
from puzzlegen.notices import Mention, Notice
from puzzlegen.publishing.book.edition import Edition
from puzzlegen.publishing.output import earlier_set, labelled
from puzzlegen.publishing.rendering import is_text
from puzzlegen.source import Source
from puzzlegen.text import quoted

USUAL_DPI = 150

_PDF, _PNG = ".pdf", ".png"
_SPAN = re.compile("([0-9]{1,5})(?:[-–]([0-9]{1,5}))?")


def numbers_in(given: object, option: str) -> list[int]:
    """From "7-10,15", a number, or a collection of numbers."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        given = ",".join(map(str, given))
    text, numbers = "" if given is None else str(given), set[int]()
    for each in re.sub(r"\s*([-–])\s*", r"\1", text).replace(",", " ").split():
        span = _SPAN.fullmatch(each)
        if not span or not 0 < int(span[1]) <= int(span[2] or span[1]) <= 4 * MOST_PUZZLES:
            said = "{option} takes numbers such as 17,42 or 7-10, not {text}."
            raise OptionError(Notice("bad-value", said, option=Mention(option), text=quoted(each)))
        numbers.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return sorted(numbers)


def kept_file(path: Path | None, redo: Sequence[int]) -> Source | None:
    """None until the first run has written it."""
    if redo and not path:
        raise OptionError(Notice("redo-needs-keep", "{--redo} needs {--keep}, to keep the rest."))
    if path and path.suffix.lower() != ".json":
        raise OptionError(Notice("keep-format", "{--keep} takes a .json file."))
    return Source.read(path, SAVED_FILE_LIMIT) if path and path.exists() else None


def pictures(pdf: bytes, dpi: int, labels: Sequence[str] = ("",)) -> list[bytes]:
    from puzzlegen.printing.pictures import to_pngs

    return list(map(signed, to_pngs(pdf, dpi), labels))


@dataclass(frozen=True, kw_only=True)
class BookOutput:
    """`guard` is shown each file before it is replaced, and may refuse.

    The kept file needs no guard: it was read, and is known for this book's.
    """

    out: Path
    cover: Path | None = None
    template: Path | None = None
    keep: Path | None = None
    pages: Sequence[int] = ()
    dpi: int = USUAL_DPI
    guard: Callable[[Iterable[Path]], None] = lambda paths: None

    def __post_init__(self) -> None:
        suffix, advice = self.out.suffix.lower(), "Use .pdf, .png, or .txt to proofread."
        if self._is_text:
            if not is_text(suffix):
                raise OptionError(f"a book can't be a {suffix} file. {advice}")
            refuse_other_formats(self.out, advice)
            if self.pages:
                raise OptionError(Notice("text-has-no-pages", "{--pages} needs a .pdf or a .png."))
        if any(x and x.suffix.lower() not in (_PDF, _PNG) for x in (self.cover, self.template)):
            raise OptionError("a cover, or its template, is a PDF or a PNG.")

    def check(self, inputs: Sequence[Path]) -> None:
        """Fail now rather than after the search."""
        named = (self.out, self.cover, self.template)
        self._check([path for path in named if path and path != STANDARD_STREAM], inputs)

    def write(self, edition: Edition, inputs: Sequence[Path]) -> tuple[list[Path], list[str]]:
        """The files that were written, and the report. Standard output is the caller's."""
        files = self._interior(edition)
        for path, drawn in ((self.cover, edition.cover), (self.template, edition.template)):
            if path:
                files[path] = pictures(drawn(), self.dpi)[0] if _is_png(path) else drawn()
        is_set = self.cover or self.template or not (self._is_text or self.pages)
        report = [*edition.making, *(edition.report() if is_set else ())]
        self._check(list(files), inputs)
        earlier = earlier_set(self.out, is_numbered=True) if not self.pages else ()
        stale = [path for path in earlier if path not in files and path not in inputs]
        files |= {self.keep: edition.kept.to_json()} if self.keep else {}
        write_files(files, remove=stale)
        return list(files), report

    @property
    def _is_text(self) -> bool:
        return self.out.suffix.lower() not in (_PDF, _PNG)

    def _check(self, paths: list[Path], inputs: Sequence[Path]) -> None:
        check_outputs([*paths, *filter(None, [self.keep])], inputs)
        self.guard(paths)

    def _interior(self, edition: Edition) -> dict[Path, bytes]:
        if self._is_text:
            return {} if self.out == STANDARD_STREAM else {self.out: edition.text().encode()}
        pdf = edition.proof(self.pages) if self.pages else edition.interior
        if not _is_png(self.out):
            return {self.out: pdf}
        last = len(edition.pages.pages)
        labels = [f"{number:0{len(str(last))}}" for number in self.pages or range(1, last + 1)]
        drawn = zip(labels, pictures(pdf, self.dpi, labels), strict=True)
        return {labelled(self.out, label): data for label, data in drawn}


def _is_png(path: Path) -> bool:
    return path.suffix.lower() == _PNG
