"""Homework as links, and the results that come back."""

from base64 import b64encode
from typing import Literal

from puzzlegen.context import Context
from puzzlegen.notices import unheard
from puzzlegen.view import Rows, Table, Text
from puzzlegen.web.limits import UPLOAD_LIMIT
from puzzlegen.web.messages import Json
from puzzlegen.web.tasks.editing import entry_of
from puzzlegen.web.tasks.files import file_stem
from puzzlegen.web.tasks.form import Task, Upload
from puzzlegen.web.tasks.sheets import restored


class Links(Task):
    """With a `suffix`, it gives a file."""

    saved: str
    site: str
    can_reveal: bool = True
    split: bool = False
    suffix: Literal[".pdf", ".csv"] | None = None

    def run(self, context: Context) -> Json:
        from puzzlegen.publishing.links import links_file, links_of

        page = self.form.request.page.model_copy(update={"no_key": not self.can_reveal})
        document, site, notify = restored(self.saved), self.site, context.notify
        if not self.suffix:
            links = links_of(document, site, page, notify, split=self.split)
            return {"links": [link._asdict() for link in links]}
        data = links_file(document, site, self.suffix, page, unheard, split=self.split)
        return _file(f"{file_stem(page.title or 'Homework')} - links{self.suffix}", data)


class Results(Task):
    """With a `suffix`, it gives a file."""

    saved: str
    files: list[Upload]
    suffix: Literal[".pdf", ".csv"] | None = None

    def run(self, context: Context) -> Json:
        from puzzlegen.publishing.mark_book import mark_book, parts_of
        from puzzlegen.publishing.marking import mark

        page, files = self.form.request.page, [each.source(UPLOAD_LIMIT) for each in self.files]
        marks = mark(page.applied_to(restored(self.saved)), files)
        if self.suffix:
            name = f"{file_stem(marks.title)} - results{self.suffix}"
            return _file(name, mark_book(marks, self.suffix, page))
        return {
            "title": marks.title,
            "parts": list(map(_shown, parts_of(marks))),
            "hardest": [entry_of(word).model_dump() for word in marks.hardest_words],
        }


def _shown(part: Text | Table | Rows) -> Json:
    if isinstance(part, Table):
        return {"table": part.rows}
    if isinstance(part, Rows):
        return {"heading": part.heading, "items": [row.prompt for row in part.rows]}
    return {"heading" if part.role == "heading" else "text": part.text}


def _file(name: str, data: bytes) -> Json:
    return {"name": name, "data": b64encode(data).decode()}
