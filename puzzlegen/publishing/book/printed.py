"""A book as a program has it, from `puzzlegen.make("book", manifest)`."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from puzzlegen.context import Context
from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import check_outputs, write_files
from puzzlegen.files.writing import output_path
from puzzlegen.publishing.book.output import USUAL_DPI, BookOutput, kept_file, numbers_in, pictures
from puzzlegen.publishing.book.project import BookProject
from puzzlegen.publishing.output import Inputs
from puzzlegen.text import counted, quoted
from puzzlegen.validation import is_file_name

PathLike = str | os.PathLike[str]


class PrintedBook:
    """Making it makes the puzzles, and writes the `keep` file. `keys` replace the manifest's."""

    def __init__(
        self,
        manifest: object,
        context: Context,
        *,
        keep: PathLike | None = None,
        redo: object = None,
        encoding: str | None = None,
        **keys: Any,
    ) -> None:
        self.notices: list[str] = []
        self._keep, anew = _path(keep) if keep else None, numbers_in(redo, "redo")
        kept, notify = kept_file(self._keep, anew), self.notices.append
        if isinstance(manifest, Mapping):
            project = BookProject({**manifest, **keys}, "the manifest", Inputs(), notify, kept)
        else:
            project = BookProject.read(
                _path(manifest), notify, kept=kept, encoding=encoding, **keys
            )
        self._inputs, self.seed = project.inputs.paths, project.seed
        check_outputs(filter(None, [self._keep]), self._inputs)
        self._edition = project.make(context, anew)
        if self._keep:
            write_files({self._keep: self._edition.kept.to_json()})

    @property
    def puzzles(self) -> list[Any]:
        return [each.puzzle for each in self._edition.book.puzzles]

    @property
    def report(self) -> list[str]:
        """What was kept and what repeats, the pages and the spine, and each rule that is unmet."""
        return [*self._edition.making, *self._edition.report()]

    def save(
        self,
        path: PathLike,
        *,
        cover: PathLike | None = None,
        cover_template: PathLike | None = None,
        pages: object = None,
        dpi: int = USUAL_DPI,
    ) -> list[Path]:
        output = BookOutput(
            out=_path(path),
            cover=_path(cover) if cover else None,
            template=_path(cover_template) if cover_template else None,
            pages=numbers_in(pages, "pages"),
            dpi=dpi,
        )
        return output.write(self._edition, [*self._inputs, *filter(None, [self._keep])])[0]

    def to_bytes(
        self,
        format: str = "pdf",
        *,
        part: Literal["interior", "cover", "template"] = "interior",
        page: int = 1,
        dpi: int = USUAL_DPI,
    ) -> bytes:
        """A "pdf", a "png" of one `page`, "txt", or the kept file's "json"."""
        edition, format = self._edition, str(format).lower().removeprefix(".")
        if format in ("txt", "json"):
            return edition.text().encode() if format == "txt" else edition.kept.to_json()
        drawn = {
            "interior": lambda: (
                edition.interior if format == "pdf" else edition.proof(numbers_in(page, "page"))
            ),
            "cover": edition.cover,
            "template": edition.template,
        }
        if format not in ("pdf", "png") or part not in drawn:
            raise PuzzlegenError(
                'a book is "pdf", "png", "txt" or "json", '
                'and its part "interior", "cover" or "template".'
            )
        return drawn[part]() if format == "pdf" else pictures(drawn[part](), dpi)[0]

    def __repr__(self) -> str:
        return f"<PrintedBook: {counted(len(self.puzzles), 'puzzle')}, seed {self.seed}>"


def _path(given: object) -> Path:
    if not isinstance(given, str | os.PathLike) or not is_file_name(name := os.fsdecode(given)):
        raise PuzzlegenError(f"{quoted(str(given))} is not a file's path.")
    return output_path(name)
