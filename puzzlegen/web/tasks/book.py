"""A whole book. The page keeps it, as a kept file, between requests."""

import hashlib
from base64 import b64encode
from typing import Annotated

from pydantic import Field

from puzzlegen.context import Context
from puzzlegen.kinds import JOBS
from puzzlegen.printing.page import Page
from puzzlegen.printing.paper import INCH
from puzzlegen.printing.pictures import to_pngs
from puzzlegen.publishing.book.project import BookProject
from puzzlegen.publishing.book.starters import Starter
from puzzlegen.publishing.output import Inputs
from puzzlegen.source import Source
from puzzlegen.web.books import MOST_IN_A_BOOK, manifest_for
from puzzlegen.web.messages import Json
from puzzlegen.web.tasks.files import file_stem
from puzzlegen.web.tasks.form import Form, Task

_PICTURE_HEIGHT = 1_000  # pixels
_MADE, _SET = 0.6, 0.75  # of the time

ReadyList = Annotated[str, Field(pattern="^list:[a-z0-9-]+$")]  # so that it can name no file


class MakeBook(Task):
    """Its files, and a picture of each page, but for those whose marks the page has `seen`."""

    form: Form = Form(job=next(iter(JOBS)))
    starter: Starter
    title: str
    subtitle: str = ""
    author: str = ""
    themes: Annotated[list[ReadyList], Field(min_length=1, max_length=MOST_IN_A_BOOK)]
    count: Annotated[int, Field(ge=1, le=MOST_IN_A_BOOK)]
    seed: int
    kept: str | None = None
    redo: list[int] = []
    seen: set[str] = set()

    def run(self, context: Context) -> Json:
        texts = {"title": self.title, "subtitle": self.subtitle, "author": self.author}
        manifest = manifest_for(self.starter, texts, self.themes, self.count) | {"seed": self.seed}
        kept = Source("", self.kept.encode()) if self.kept else None
        project = BookProject(manifest, "the book", Inputs(), context.notify, kept)
        edition = project.make(context.during(0, _MADE), self.redo)
        book, interior, cover = edition.book, edition.interior, edition.cover()
        context.progress(_SET)
        dpi = round(_PICTURE_HEIGHT * INCH / book.size[1])
        marks = [_mark(page, self.starter) for page in edition.pages.pages]
        pictures = {"cover": _text(to_pngs(cover, dpi)[0])}
        for place, mark in enumerate(marks):
            if mark not in self.seen:
                pictures[mark] = _text(to_pngs(interior, dpi, [place])[0])
            context.during(_SET, 1).progress(place / len(marks))
        stem, places = file_stem(self.title), edition.pages.puzzle_pages
        return {
            "kept": edition.kept.to_json().decode(),
            "interior": {"name": f"{stem} - interior.pdf", "data": _text(interior)},
            "cover": {"name": f"{stem} - cover.pdf", "data": _text(cover)},
            "pages": marks,
            "pictures": pictures,
            "puzzles": [{"number": n, "pages": list(pages)} for n, pages in places.items()],
            "report": edition.report(),
        }


def _mark(page: Page, starter: str) -> str:
    """The same for as long as the page looks the same."""
    drawn = starter, page.number, page.marks, page.segments, page.outlines
    return hashlib.sha256(repr(drawn).encode()).hexdigest()[:16]


def _text(data: bytes) -> str:
    return b64encode(data).decode()
