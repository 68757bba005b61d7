"""The PDF of a book that has one section."""

import json

from puzzlegen.context import Context
from puzzlegen.notices import unheard
from puzzlegen.publishing.book.project import BookProject


def book_of(folder, *top_lines, **section):
    keys = [f"{key} = {json.dumps(value)}" for key, value in section.items()]
    lines = ['title = "Book"', "seed = 1", *top_lines, "[[section]]", 'title = "Part"', *keys]
    (folder / "book.toml").write_text("\n".join(lines))
    project = BookProject.read(folder / "book.toml", unheard)
    return project.make(Context()).interior
