"""A document's files, for the front ends that have paths. The extension picks the format."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path

from puzzlegen.context import Runner, run_here
from puzzlegen.document import Document
from puzzlegen.errors import OptionError, PuzzlegenError
from puzzlegen.files import STANDARD_STREAM, WORD_FILE_LIMIT, check_outputs, write_files
from puzzlegen.files.signatures import is_ours, signed_label
from puzzlegen.files.writing import refuse_other_formats
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.page import PageOptions
from puzzlegen.printing.paper import paper_size
from puzzlegen.printing.style import Style
from puzzlegen.publishing.rendering import (
    PLAYABLE,
    Part,
    Rendered,
    check_format,
    check_part,
    is_known,
    needs_answers,
    render,
)
from puzzlegen.publishing.workers import Workers
from puzzlegen.source import Source
from puzzlegen.text import quoted

_Result = tuple[list[Rendered], list[str]]  # files and notices

_DRAWN = (".pdf", ".png")  # in our font
_NUMBERED = (".png", ".svg", PLAYABLE)  # a file for each page or pupil
_LABEL = re.compile(r"([0-9]+)(?:-\D.*)?")


@dataclass
class Inputs:
    """Opens files for a job, and remembers them: no output may replace one."""

    folder: Path = Path()
    paths: list[Path] = field(default_factory=list)

    def open(self, path: Path, limit: int = WORD_FILE_LIMIT) -> Source:
        self.paths.append(self.folder / path)
        return Source.read(self.paths[-1], limit)


def with_usual_paper(page: PageOptions) -> PageOptions:
    name = page.paper or os.environ.get("PUZZLEGEN_PAPER", "").strip().lower() or "a4"
    try:
        paper_size(name)
    except ValueError as fault:
        raise PuzzlegenError(f"PUZZLEGEN_PAPER is {quoted(name)}, but {fault}.") from None
    return page.model_copy(update={"paper": name})


class Output:
    """The solutions follow the puzzles, unless they have a file of their own or are not wanted.

    `guard` is shown each file before it is replaced, and may refuse.
    """

    def __init__(
        self,
        out: Path,
        key: Path | None,
        page: PageOptions,
        inputs: Sequence[Path],
        guard: Callable[[Iterable[Path]], None] = lambda paths: None,
    ) -> None:
        if key and page.no_key:
            raise OptionError(
                Notice("key-and-no-key", "{--key} and {--no-key} exclude each other.")
            )
        self._page, self._inputs, self._guard = with_usual_paper(page), inputs, guard
        self._parts: list[tuple[Path, Part]] = [(out, "sheets" if key or page.no_key else "all")]
        self._parts += [(key, "keys")] if key else []
        self._files = [path for path, _ in self._parts if path != STANDARD_STREAM]
        for path, part in self._parts:
            check_part(path.suffix.lower(), part)
            if not is_known(path.suffix.lower()):
                refuse_other_formats(path, "Use .pdf or .txt.")
        check_outputs(self._files, inputs)
        guard(self._files)

    def check(self, job: str, puzzles: int, kinds: Sequence[str] = ()) -> None:
        """Fail now rather than after the search."""
        suffixes = [path.suffix.lower() for path in self._files]
        for suffix in suffixes:
            check_format(suffix, job, puzzles, kinds)
        for path, part in () if self._page.pupil else self._parts:
            self._guard(
                _foreseen(
                    path, "sheets" if part == "all" and self._page.is_clipping else part, puzzles
                )
            )
        if any(suffix in _DRAWN for suffix in suffixes):
            page, face = self._page, Style(font=self._page.font, look=self._page.look).face
            for text in (page.title, page.instructions, page.footer):
                face.check(text or "")

    def write(self, document: Document, notify: Notify, workers: Workers) -> tuple[list[Path], str]:
        """The files that were written, and the text that is for standard output."""
        files: list[tuple[Path, bytes]] = []
        shown, earlier = "", list[Path]()
        sheets, *keys = (partial(_rendered, document, x, self._page, y) for x, y in self._parts)
        results: list[Callable[[], _Result]] = [partial(sheets, workers.run), *keys]
        if document.is_for_a_class:
            results[1:] = map(workers.meanwhile, keys)
        else:
            workers.dismiss()
        for (path, part), result in zip(self._parts, results, strict=True):
            suffix = path.suffix.lower()
            if not is_known(suffix):
                text = "warning: there is no {suffix} format, so {path} is plain text."
                notify(Notice("no-such-format", text, suffix=suffix, path=str(path)))
            if part == "sheets" and needs_answers(suffix):
                notify(holds_answers(str(path)))
            rendered, notices = result()
            for notice in notices:
                notify(notice)
            if path == STANDARD_STREAM:
                shown += "".join(data.decode() for data, _ in rendered)
                continue
            files += [(labelled(path, label), data) for data, label in rendered]
            if not self._page.pupil:
                earlier += earlier_set(path, is_numbered=bool(rendered[0].label))
        paths = [path for path, _ in files]
        check_outputs(paths, self._inputs)
        self._guard(paths)
        kept = {_identity(path) for path in (*paths, *self._inputs) if path.exists()}
        write_files(dict(files), remove=[x for x in earlier if _identity(x) not in kept])
        return paths, shown


def _rendered(
    document: Document, path: Path, page: PageOptions, part: Part, run: Runner = run_here
) -> _Result:
    notices: list[str] = []
    return render(document, path.suffix.lower(), page, part, notices.append, run), notices


def holds_answers(name: str) -> Notice:
    text = "{name} holds the answers all the same: its format needs them."
    return Notice("holds-answers", text, name=name)


def labelled(path: Path, label: str) -> Path:
    return path.with_stem(f"{path.stem}-{label}") if label else path


def _identity(path: Path) -> tuple[int, int] | str:
    """The same for two spellings of a name, where a disk ignores case."""
    status = path.stat()
    return (status.st_dev, status.st_ino) if status.st_ino else str(path.resolve()).casefold()


def _foreseen(path: Path, part: Part, sheets: int) -> list[Path]:
    """The numbered files that can be told before the pages are set."""
    suffix = path.suffix.lower()
    least = sheets + (suffix == ".png" and part == "all")
    if suffix not in _NUMBERED or part == "keys" or least < 2:
        return []
    digits = max(len(str(least)), 2 if suffix == PLAYABLE else 1)
    return [labelled(path, f"{number:0{digits}}") for number in range(1, least + 1)]


def earlier_set(path: Path, *, is_numbered: bool) -> Iterator[Path]:
    """What an earlier run wrote for this very name, and must not be left beside the new files."""
    if path.suffix.lower() not in _NUMBERED or not os.access(path.parent, os.R_OK):
        return
    if is_numbered and path.is_file() and is_ours(path):
        yield path
    unsigned: dict[str, list[Path]] = {}
    for other in path.parent.iterdir():
        label = other.stem.removeprefix(f"{path.stem}-")
        if other.suffix != path.suffix or label == other.stem or not other.is_file():
            continue
        if (own := signed_label(other)) == label:
            yield other
        elif own is None and (found := _LABEL.fullmatch(label)) and is_ours(other):
            unsigned.setdefault(found[1], []).append(other)
    # With no signature to tell, only an unbroken run of numbers is taken for a set.
    for digits in range(1, 5) if is_numbered else ():
        for number in count(1):
            if not (members := unsigned.pop(f"{number:0{digits}}", None)):
                break
            yield from members
