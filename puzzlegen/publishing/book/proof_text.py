"""All that the publisher wrote, the puzzles and then their solutions, as text to proofread."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlegen.document import Document, Sheet
from puzzlegen.formats.text import Lines, paragraphs, underlined, wrapped
from puzzlegen.printing.book.model import Book, BookPuzzle
from puzzlegen.publishing.plain_text import document_text
from puzzlegen.text import printable


def proof_text(book: Book, blurb: str, seed: int | None) -> str:
    matter = book.matter
    front = matter.subtitle, matter.author, *matter.imprint, matter.dedication, matter.introduction
    blocks = [underlined(matter.title), *_prose(*front)]
    for chapter in book.chapters:
        blocks += [underlined(chapter.title), *_prose(chapter.introduction)]
        for each in chapter.puzzles:
            blocks += [
                [printable(each.caption)],
                *_prose(each.setting.text),
                _text(each, keys=False),
            ]
    for each in book.puzzles:
        blocks += [[printable(each.caption)], _text(each, keys=True)]
    return paragraphs(*blocks, *_prose(matter.about, blurb), [f"Seed: {seed}"])


def _prose(*texts: str) -> Iterator[Lines]:
    for part in (part for text in texts for part in text.split("\n\n")):
        yield [x for line in part.split("\n") for x in wrapped(printable(line))]


def _text(each: BookPuzzle, *, keys: bool) -> Lines:
    """Without the last line, which signs a text of its own."""
    kind, style = each.setting.kind, each.setting.style
    style = replace(style, instructions=each.setting.instructions)
    document = Document(kind, (Sheet(kind, (each.puzzle,)),))
    return document_text(document, style, sheets=not keys, keys=keys).splitlines()[:-2]
