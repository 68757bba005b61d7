"""A document's files, for the front ends that have paths. The extension picks the format."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from puzzlegen.document import Document
from puzzlegen.errors import OptionError, PuzzlegenError
from puzzlegen.files import STANDARD_STREAM, WORD_FILE_LIMIT, check_outputs, write_files
from puzzlegen.notices import Notify
from puzzlegen.options.page import PageOptions
from puzzlegen.printing.typeface import Typeface
from puzzlegen.publishing.rendering import (
    PLAYABLE,
    Part,
    check_format,
    check_part,
    is_known,
    is_text,
    render,
)
from puzzlegen.source import Source
from puzzlegen.text import quoted

_DRAWN = (".pdf", ".png")  # in our font
# These can do without the key. Any other format that is not text needs it.
_NEVER_SOLVED = (*_DRAWN, ".svg", PLAYABLE)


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
    if name not in ("a4", "letter"):
        raise PuzzlegenError(f"PUZZLEGEN_PAPER must be a4 or letter, not {quoted(name)}.")
    return page.model_copy(update={"paper": name})


class Output:
    """The solutions follow the puzzles, unless they have a file of their own or are not wanted."""

    def __init__(
        self, out: Path, key: Path | None, page: PageOptions, inputs: Sequence[Path]
    ) -> None:
        if key and page.no_key:
            raise OptionError("--key and --no-key exclude each other.")
        self._page, self._inputs = with_usual_paper(page), inputs
        self._parts: list[tuple[Path, Part]] = [(out, "sheets" if key or page.no_key else "all")]
        self._parts += [(key, "keys")] if key else []
        self._files = [path for path, _ in self._parts if path != STANDARD_STREAM]
        for path, part in self._parts:
            check_part(path.suffix.lower(), part)
        check_outputs(self._files, inputs)

    def check(
        self, job: str, puzzles: int, texts: Iterable[str | None], kinds: Sequence[str] = ()
    ) -> None:
        """Fail now rather than after the search. `texts` will be printed."""
        suffixes = [path.suffix.lower() for path in self._files]
        for suffix in suffixes:
            check_format(suffix, job, puzzles, kinds)
        if any(suffix in _DRAWN for suffix in suffixes):
            page, face = self._page, Typeface(self._page.font)
            for text in (page.title, page.instructions, page.footer, *texts):
                face.check(text or "")

    def write(self, document: Document, notify: Notify) -> tuple[list[Path], str]:
        """The files that were written, and the text that is for standard output."""
        files: list[tuple[Path, bytes]] = []
        shown = ""
        for path, part in self._parts:
            suffix = path.suffix.lower()
            if not is_known(suffix):
                notify(f"warning: there is no {suffix} format, so {path} is plain text.")
            if part == "sheets" and not (suffix in _NEVER_SOLVED or is_text(suffix)):
                notify(f"{path} holds the answers all the same: its format needs them.")
            for data, label in render(document, suffix, self._page, part, notify):
                if path == STANDARD_STREAM:
                    shown += data.decode()
                else:
                    files.append((path.with_stem(f"{path.stem}-{label}") if label else path, data))
        check_outputs([path for path, _ in files], self._inputs)
        write_files(dict(files))
        return [path for path, _ in files], shown
