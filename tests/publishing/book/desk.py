"""A publisher's folder, and sections to make books of."""

import json
import shutil

from puzzlegen.context import Context
from puzzlegen.publishing.book.project import BookProject
from tests.samples import EXAMPLES, QUICK, common_words

CROSSWORDS = {"title": "Grids", "kind": "crossword", "effort": QUICK}
DRAWN = CROSSWORDS | {"words": "pool.txt", "pick": 10, "count": 3}
CLUED = CROSSWORDS | {"title": "Clues", "words": ["weather.csv", "geography.txt"]}
DEDUCTIONS = {"title": "Rows", "kind": "wordle", "count": 7}
MATCHES = {"title": "Patterns", "kind": "match", "pattern": "oun"}
SEARCHES = {"title": "Searches", "kind": "wordsearch", "words": "pets.txt"}


class Desk:
    """A folder with word files, in which a manifest is written and its book is made."""

    def __init__(self, folder):
        self.folder, self.notices = folder, []
        shutil.copytree(EXAMPLES / "words", folder, dirs_exist_ok=True)
        self.write("pool.txt", "\n".join(common_words(45, 4, 7)))
        self.write("pets.txt", "rabbit\nhamster\nparrot\n")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def manifest(self, *sections, cover=None, **top):
        def lines(table):
            pairs = ((key, json.dumps(x, ensure_ascii=False)) for key, x in table.items())
            return "".join(f"{key} = {value}\n" for key, value in pairs)

        text = lines({"title": "A Book", "seed": 1} | top)
        text += f"[cover]\n{lines(cover)}" if cover else ""
        self.write("book.toml", text + "".join(f"[[section]]\n{lines(x)}" for x in sections))
        return self.folder / "book.toml"

    def open(self, *sections, **top):
        return BookProject.read(self.manifest(*sections, **top), self.notices.append)

    def chapters(self, *sections, **top):
        return self.open(*sections, **top).make(Context()).book.chapters

    def puzzles(self, *sections, **top):
        return [[each.puzzle for each in x.puzzles] for x in self.chapters(*sections, **top)]

    def pdf(self, *sections, part=lambda edition: edition.interior, **top):
        edition = self.open(*sections, **top).make(Context())
        pdf = part(edition)
        self.notices += edition.report()
        return pdf

    def cover(self, *sections, **top):
        return self.pdf(*sections, part=lambda edition: edition.cover(), **top)

    def said(self, text):
        return any(text in notice for notice in self.notices)
