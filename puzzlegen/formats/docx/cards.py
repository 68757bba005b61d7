"""Bingo boards, and words to sort or cut out, as tables."""

from itertools import zip_longest

from puzzlegen.batches import batched
from puzzlegen.formats.docx.markup import ALL_ROUND, Cell, paragraph, run, table
from puzzlegen.formats.docx.writer import TINT, Writer
from puzzlegen.view import Card, Cards, Deck, Sorting

_CARDS_DOWN, _CARD_HEIGHT, _LARGEST_SQUARE = 4, 140, 170


def board(part: Cards, writer: Writer) -> str:
    columns, free = len(part.rows[0]), writer.text("★", "center", 3)
    side = min(writer.width / columns, _LARGEST_SQUARE)
    rows = ([Cell(_card(x, writer, 1.4) or free, ALL_ROUND) for x in row] for row in part.rows)
    heads = [Cell(writer.text(x, "center", 2.5, bold=True)) for x in part.heads]
    top = table([heads], [side] * len(heads)) if heads else ""
    return top + table(rows, [side] * columns, side, padding=3)


def sorting(part: Sorting, writer: Writer) -> str:
    """Words to write stand above the headings, and words to cut out below them."""
    across, side = min(len(part.headings), 4), writer.size.side
    widths = [writer.width / across] * across

    def column(place: int) -> list[Cell]:
        head = Cell(writer.text(part.headings[place], "center", bold=True), ALL_ROUND, TINT)
        lines = [x.text for x in part.words if x.is_given and place in x.right]
        lines += [""] * (part.lines[place] - len(lines))
        return [head, *(Cell(writer.text(line, "center"), ALL_ROUND) for line in lines)]

    headed = [
        table(zip_longest(*map(column, places), fillvalue=Cell()), widths, side * 1.1)
        for places in batched(range(len(part.headings)), across)
    ]
    cards = (_card(Card(x.text, x.picture), writer, 1) for x in part.words if not x.is_given)
    cells = [Cell(card, ALL_ROUND if part.is_cut else (), line="dashed") for card in cards]
    loose = table(batched(cells, across), widths, side)
    return paragraph(after=10).join([*headed, loose] if part.is_cut else [loose, *headed])


def deck(part: Deck, writer: Writer) -> str:
    def cell(card: Card, scale: float) -> Cell:
        return Cell(_card(card, writer, scale), ALL_ROUND, line="dashed")

    if part.look == "flash":
        return _two_sided([(cell(word, 1.6), cell(clue, 1.1)) for word, clue in part.cards], writer)
    halves = []
    for word, clue in part.cards:  # with no line to cut between a card's halves
        halves.append(cell(word, 1.6)._replace(borders=("top", "left", "bottom")))
        halves.append(cell(clue, 1.1)._replace(borders=("top", "bottom", "right")))
    across = 2 if part.look == "fold" else 4
    widths = [writer.width / across] * across
    return table(batched(halves, across), widths, _CARD_HEIGHT * 0.7, padding=4)


def _two_sided(cards: list[tuple[Cell, Cell]], writer: Writer) -> str:
    """Each side has a page of its own with nothing above it, so that the two line up."""
    pages, widths = [], [writer.width / 2] * 2
    for leaf in batched(cards, 2 * _CARDS_DOWN):
        fronts, backs = (batched(side, 2) for side in zip(*leaf, strict=True))
        mirrored = ([*row, Cell()][1::-1] for row in backs)
        for side in (fronts, mirrored):
            pages.append(table(side, widths, _CARD_HEIGHT, is_exact=True, padding=4))
    return paragraph(on_new_page=True).join(pages)


def _card(card: Card, writer: Writer, scale: float) -> str:
    text, size, at = card.text, writer.size.text * scale, card.underlined
    pieces = [text] if at is None else [text[:at], text[at : at + 1], text[at + 1 :]]
    words = "".join(run(piece, size, underline=n == 1) for n, piece in enumerate(pieces) if piece)
    return "".join(paragraph(x, "center") for x in (writer.picture(card.picture), words) if x)
