"""Each part of a view, in Word's paragraphs and tables."""

from collections.abc import Iterable
from itertools import count

from puzzlegen import view
from puzzlegen.batches import batched
from puzzlegen.formats.docx import cards, rows, squares
from puzzlegen.formats.docx.markup import ALL_ROUND, Align, Cell, paragraph, run, table
from puzzlegen.formats.docx.writer import Writer

_GUTTER = 10


def written(parts: Iterable[view.Part], writer: Writer, gap: float = 6) -> str:
    return paragraph(after=gap).join(_part(part, writer) for part in parts)


def _part(part: view.Part, writer: Writer) -> str:
    match part:
        case view.Text(words, role):
            words = " ".join(words) if role in ("display", "alphabet") else words
            scale = {"display": 2.5, "alphabet": 0.85}.get(role, 1)
            align: Align = "left" if writer.style.is_key else "center"
            return writer.text(words, align, scale, bold=role in ("heading", "display"))
        case view.Bank(heading, words):
            listed = writer.text("     ".join(word.text for word in words))
            frame = Cell(writer.text(heading, bold=True) + listed, ALL_ROUND)
            return table([[frame]], [writer.width], padding=6)
        case view.Fields(items):
            return writer.text("        ".join(items), "right", bold=True)
        case view.Columns(lists):
            across = min(len(lists), 4 if lists[2:] else 2)
            narrow = writer.within(writer.width / across - _GUTTER)
            return _side_by_side([rows.listing(each, narrow) for each in lists], across, writer)
        case view.Panels():
            return _panels(part, writer)
        case view.Table():
            return _table(part, writer)
        case view.Matching():
            return _matching(part, writer)
        case view.Passage():
            return _passage(part, writer)
        case view.Rows():
            return rows.listing(part, writer)
        case view.Strip():
            return squares.strip(part, writer, "center")
        case view.Grid():
            return squares.grid(part, writer)
        case view.Cards():
            return cards.board(part, writer)
        case view.Sorting():
            return cards.sorting(part, writer)
        case view.Deck():
            return cards.deck(part, writer)


def _side_by_side(contents: list[str], across: int, writer: Writer) -> str:
    cells = [Cell(content, is_middle=False) for content in contents]
    return table(batched(cells, across), [writer.width / across] * across)


def _panels(part: view.Panels, writer: Writer) -> str:
    across = min(1 if part.is_prose else 2, len(part.panels))
    contents = [
        writer.text(panel.caption, "center", bold=True)
        + writer.text(panel.note, "center")
        + written(panel.parts, writer.within(writer.width / across - _GUTTER), gap=0)
        + paragraph(after=8)
        for panel in part.panels
    ]
    return _side_by_side(contents, across, writer)


def _table(part: view.Table, writer: Writer) -> str:
    columns = len(part.rows[0]) - 1  # after the one that names the rows
    step = min(writer.width * 0.75 / columns, 40)
    scale = 0.7 if step < 24 else 1
    lines = ([Cell(writer.text(x, scale=scale), ["bottom"]) for x in row] for row in part.rows)
    return table(lines, [writer.width / 4, *[step] * columns], align="left")


def _matching(part: view.Matching, writer: Writer) -> str:
    lines = []
    for group in part.groups:
        for pair in group:
            contents = (
                writer.text(pair.word and f"☐  {pair.word}"),
                writer.text(pair.word and "•"),
                writer.text(pair.number and f"•  {pair.number}", bold=True),
                paragraph(writer.picture(pair.picture) + run(f" {pair.clue}", writer.size.text)),
            )
            lines.append([Cell(x, ["bottom"] if pair is group[-1] else []) for x in contents])
    widths = [writer.width * share for share in (0.28, 0.14, 0.08, 0.5)]
    return table(lines, widths, writer.size.side * 1.3)


def _passage(part: view.Passage, writer: Writer) -> str:
    numbers = count(1)

    def piece(each: str | view.Line) -> str:
        if isinstance(each, view.Line):
            each = f"({next(numbers)}){each.start.ljust(each.letters + 4, '_')}"
        return run(each, writer.size.text)

    return "".join(paragraph("".join(map(piece, x)), after=8, spacing=1.8) for x in part.paragraphs)
