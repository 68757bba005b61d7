"""Where a pack goes: the file's extension picks the format."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from puzzlegen.crossword import Crossword
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import STANDARD_STREAM, check_outputs, write_files
from puzzlegen.formats.text import pack_text
from puzzlegen.pack import Pack
from puzzlegen.printing.paper import Paper
from puzzlegen.printing.style import Style

EXCHANGE_SUFFIXES = (".ipuz", ".puz", ".svg")
_ALWAYS_SOLVED = (".json", ".ipuz", ".puz")


@dataclass(frozen=True, kw_only=True)
class Output:
    """The solutions follow the puzzles, unless they have a file of their own or are not wanted."""

    out: Path
    key: Path | None
    no_key: bool
    paper: Paper
    style: Style

    @cached_property
    def files(self) -> list[Path]:
        return [path for path in (self.out, self.key) if path and path != STANDARD_STREAM]

    def check(self, inputs: Iterable[Path | None], texts: Iterable[str | None] = ()) -> None:
        """Fail now rather than after the search. `texts` will be printed."""
        check_outputs(self.files, filter(None, [*inputs, self.style.font]))
        if any(path.suffix.lower() == ".pdf" for path in self.files):
            for text in texts:
                self.style.face.check(text or "")

    def check_exchange(self, *, one_crossword: bool) -> None:
        for path in self.files:
            if path.suffix.lower() in EXCHANGE_SUFFIXES and not one_crossword:
                raise PuzzlegenError(
                    f"{path} can hold only one crossword. Use .pdf, .json or .txt."
                )

    def write(self, pack: Pack, notify: Callable[[str], None]) -> None:
        if (self.no_key or self.key) and self.out.suffix.lower() in _ALWAYS_SOLVED:
            notify(f"{self.out} holds the answers all the same: its format needs them.")
        parts = [(self.out, True, not (self.key or self.no_key))]
        if self.key:
            parts.append((self.key, False, True))
        made = [(path, self._encode(pack, path, sheets, keys)) for path, sheets, keys in parts]
        write_files({path: data for path, data in made if path != STANDARD_STREAM})
        for path, data in made:
            if path == STANDARD_STREAM:
                sys.stdout.write(data.decode())

    def _encode(self, pack: Pack, path: Path, sheets: bool, keys: bool) -> bytes:
        # Each format's library loads only when it is asked for.
        suffix, first = path.suffix.lower(), pack.puzzles[0]
        if suffix == ".pdf":
            from puzzlegen.printing.worksheets import pack_pdf

            return pack_pdf(pack, self.paper, self.style, sheets=sheets, keys=keys)
        if suffix == ".json":
            from puzzlegen.formats.saved import to_json

            return to_json(pack)
        if suffix in EXCHANGE_SUFFIXES and isinstance(first, Crossword):
            return self._exchange(pack, first, suffix, solution=not sheets)
        return pack_text(pack, sheets=sheets, keys=keys).encode()

    def _exchange(self, pack: Pack, puzzle: Crossword, suffix: str, *, solution: bool) -> bytes:
        from puzzlegen.formats.ipuz import to_ipuz
        from puzzlegen.formats.puz import to_puz
        from puzzlegen.formats.svg import to_svg

        title, lang = pack.heading, pack.lang
        if suffix == ".svg":
            lowercase = self.style.lowercase
            return to_svg(puzzle, title=title, solution=solution, lowercase=lowercase, lang=lang)
        return (to_puz if suffix == ".puz" else to_ipuz)(puzzle, title=title, lang=lang)
