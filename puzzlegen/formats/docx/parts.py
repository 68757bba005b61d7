"""Each part of a view, in Word's paragraphs and tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby, zip_longest
from math import fsum
from string import ascii_uppercase

from puzzlegen.batches import batched
from puzzlegen.formats.docx.markup import (
    ALL_ROUND,
    Align,
    Cell,
    Package,
    paragraph,
    ruled,
    run,
    table,
)
from puzzlegen.formats.text import places_in
from puzzlegen.printing.art import is_image
from puzzlegen.printing.blocks import Size
from puzzlegen.printing.style import Style
from puzzlegen.view import (
    Bank,
    Card,
    Cards,
    Choice,
    Columns,
    Deck,
    Fields,
    Grid,
    Item,
    Line,
    Matching,
    Panels,
    Part,
    Passage,
    Place,
    Row,
    Rows,
    Sorting,
    Square,
    Strip,
    Table,
    Text,
    Tick,
)

_TINT = "E6E6E6"
_FILLS = {"block": "000000", "hole": "BFBFBF", "absent": _TINT}
_LINES = {"right": "double", "elsewhere": "dashed"}  # a guess's marks differ without colour
_CARDS_DOWN, _CARD_HEIGHT = 4, 140


@dataclass(frozen=True)
class Writer:
    """`cell` is the side of a grid's cells."""

    package: Package
    style: Style
    width: float
    size: Size
    cell: float

    def parts(self, parts: Iterable[Part], gap: float = 6) -> str:
        return paragraph(after=gap).join(map(self._part, parts))

    def text(self, words: str, align: Align = "left", scale: float = 1, **looks: bool) -> str:
        return paragraph(run(words, self.size.text * scale, **looks) * bool(words), align)

    def heading(self, words: str) -> str:
        runs = run(words, self.size.text + 1, bold=True)
        return paragraph(runs, before=4, after=3, style="Heading2") * bool(words)

    def _part(self, part: Part) -> str:
        match part:
            case Text(words, role):
                words = " ".join(words) if role in ("display", "alphabet") else words
                scale = {"display": 2.5, "alphabet": 0.85}.get(role, 1)
                return self.text(
                    words,
                    "left" if self.style.is_key else "center",
                    scale,
                    bold=role in ("heading", "display"),
                )
            case Strip():
                return self._strip(part, self.width, "center")
            case Bank(heading, words):
                content = self.text(heading, bold=True) + self.text(
                    "     ".join(x.text for x in words)
                )
                return table([[Cell(content, ALL_ROUND)]], [self.width], padding=6)
            case Fields(items):
                return self.text("        ".join(items), "right", bold=True)
            case Rows():
                return self._rows(part)
            case Columns(lists):
                narrow = replace(self, width=self.width / min(len(lists), 4 if lists[2:] else 2))
                return narrow._side_by_side([narrow._inside()._rows(x) for x in lists], self.width)
            case Panels(panels):
                is_prose = any(isinstance(x, Strip) and x.look == "lines" for x in panels[0].parts)
                half = replace(self, width=self.width / min(1 if is_prose else 2, len(panels)))
                own = (
                    half.text(x.caption, "center", bold=True)
                    + half.text(x.note, "center")
                    + half._inside().parts(x.parts, 0)
                    + paragraph(after=8)
                    for x in panels
                )
                return half._side_by_side(list(own), self.width)
            case Grid():
                return self._grid(part)
            case Table(rows):
                step = min(self.width * 0.75 / (len(rows[0]) - 1), 40)
                cells = (
                    [Cell(self.text(x, scale=0.7 if step < 24 else 1), ["bottom"]) for x in row]
                    for row in rows
                )
                return table(cells, [self.width / 4, *[step] * (len(rows[0]) - 1)], align="left")
            case Matching():
                return self._matching(part)
            case Passage():
                return self._passage(part)
            case Sorting():
                return self._sorting(part)
            case Cards(rows, heads):
                side = min(self.width / len(rows[0]), 170)
                board = (
                    [
                        Cell(self._card(x, 1.4) or self.text("★", "center", 3), ALL_ROUND)
                        for x in row
                    ]
                    for row in rows
                )
                top = (
                    table(
                        [[Cell(self.text(x, "center", 2.5, bold=True)) for x in heads]],
                        [side] * len(heads),
                    )
                    if heads
                    else ""
                )
                return top + table(board, [side] * len(rows[0]), side, padding=3)
            case Deck():
                return self._deck(part)

    def _inside(self) -> "Writer":
        return replace(self, width=self.width - 10)

    def _side_by_side(self, contents: Sequence[str], whole: float) -> str:
        across = round(whole / self.width)
        rows = ([Cell(x, is_middle=False) for x in row] for row in batched(contents, across))
        return table(rows, [self.width] * across)

    def _picture(self, source: str) -> str:
        side = self.size.text * 2.6
        return (
            self.package.image(source, side)
            if is_image(source)
            else run(source, side * 0.8) * bool(source)
        )

    def _card(self, card: Card, scale: float) -> str:
        size, at = self.size.text * scale, card.underlined
        pieces = (
            [card.text]
            if at is None
            else [card.text[:at], card.text[at : at + 1], card.text[at + 1 :]]
        )
        words = "".join(
            run(piece, size, underline=n == 1) for n, piece in enumerate(pieces) if piece
        )
        return "".join(paragraph(x, "center") for x in (self._picture(card.picture), words) if x)

    def _square(self, square: Square | None, side: float, *, is_solved: bool = False) -> Cell:
        if not square:
            return Cell()
        letter = run(square.text, min(side * 0.48, 22), bold=square.face == "right") * (
            square.is_given or is_solved
        )
        has_label = bool(square.label) and not (is_solved and side < 24)
        content = paragraph(run(square.label, max(side / 4, 6))) * has_label + paragraph(
            letter, "center", spacing=0.8 if has_label else 1
        )
        return Cell(
            content,
            () if square.face in ("bare", "absent") else ALL_ROUND,
            _FILLS.get(square.face, _TINT * square.is_shaded),
            _LINES.get(square.face, "single"),
            is_middle=not has_label,
        )

    def _grid(self, grid: Grid) -> str:
        side, found = (
            min(self.cell, self.width / len(grid.rows[0])),
            {x for y in grid.loops for x in y},
        )

        def cell(place: tuple[int, int], square: Square | None) -> Cell:
            own = self._square(square, side, is_solved=grid.is_solved)
            if grid.look == "boxes":
                return own
            return own._replace(borders=(), fill="CCCCCC" * (grid.is_solved and place in found))

        rows = (
            [cell((x, y), square) for x, square in enumerate(row)]
            for y, row in enumerate(grid.rows)
        )
        places = " · ".join(" ".join(place) for place in places_in(grid, self.style))
        return table(rows, [side] * len(grid.rows[0]), side, is_exact=True) + self.text(
            places, scale=0.8
        )

    def _widths(self, squares: Sequence[Square]) -> list[float]:
        side = self.size.side
        return [side * (0.1 + 0.42 * len(x.text) if x.face == "bare" else 1) for x in squares]

    def _strip(self, strip: Strip, width: float, align: Align = "left") -> str:
        """Split between words if it must be, and at worst within one."""
        lines: list[list[Square]] = [[]]
        for _, word in groupby(strip.squares, lambda square: square.text == " "):
            for piece in batched(list(word), max(1, int(width // self.size.side))):
                lines += [[]] * (
                    fsum(self._widths([*lines[-1], *piece])) > width + 0.01 and bool(lines[-1])
                )
                lines[-1] = [*lines[-1], *piece]
        tables = []
        for line in lines:
            rows = [[self._square(square, self.size.side) for square in line]]
            if strip.look == "lines":
                blanks = (
                    x._replace(face="bare", label="", text="__")
                    if x.is_blank
                    else x._replace(face="bare", label="")
                    for x in line
                )
                rows = [[self._square(x._replace(is_given=True), self.size.side) for x in blanks]]
                rows += [[Cell(self.text(x.label, "center"), is_middle=False) for x in line]] * any(
                    x.label for x in line
                )
            tables.append(
                table(rows, self._widths(line), self.size.side, is_exact=True, align=align)
            )
        return "".join(tables)

    def _item(self, item: Item, width: float) -> Cell:
        match item:
            case Text(words, role, marked):
                size = self.size.text * (1.2 if role == "word" else 1)
                runs = groupby(enumerate(words), lambda each: each[0] in marked)
                return Cell(
                    paragraph(
                        "".join(
                            run("".join(x for _, x in own), size, bold=bold) for bold, own in runs
                        )
                    )
                )
            case Strip():
                return Cell(paragraph(after=2) + self._strip(item, width))
            case Line():
                return Cell(ruled(run(item.start, self.size.text * 1.2, grey=True), width - 6))
            case Choice(options):
                lettered = list(map(self.text, map("{}) {}".format, ascii_uppercase, options)))
                across = 2 if max(map(len, options)) < 16 else 1
                cells = table(batched(list(map(Cell, lettered)), across), [width / across] * across)
                return Cell(paragraph(after=3) + cells)
        return Cell(self.text("☐" * isinstance(item, Tick)))

    def _need(self, item: Item) -> float:
        """Its natural width."""
        match item:
            case Text(words):
                return self.style.face.width(words, self.size.text * 1.2) + 8
            case Strip(squares):
                return fsum(self._widths(squares)) + 8
            case Line():
                return max(item.letters or len(item.answer), 8) * self.size.text * 0.75
        return 22 * self.size.text if isinstance(item, Choice) else self.size.text * 2

    def _rows(self, part: Rows) -> str:
        rows, size = part.rows, self.size.text
        slots = [
            n
            for n, item in enumerate(rows[0].parts)
            if not (
                isinstance(item, Place)
                or (part.fold and getattr(item, "is_optional", False) and rows[0].clue)
            )
        ]
        if not slots:
            return ""
        fixed = [
            self._need(Text(max((x.label for x in rows), key=len))),
            size * 3.2 * any(x.picture for x in rows),
        ]
        fixed = [min(fixed[0], self.width / 3) * any(row.label for row in rows), fixed[1]]
        needs = [max(self._need(row.parts[n]) for row in rows) for n in slots]
        needs[0] = max(needs[0], min(max(self._need(Text(row.clue)) for row in rows), size * 18))
        is_short = part.look in ("centred", "slip") or not any(
            isinstance(x, Strip | Choice) for x in rows[0].parts
        )
        across = (
            max(1, min(int(self.width // (fsum(fixed) + fsum(needs))), len(rows) // 3, 4))
            if is_short and not part.heads
            else 1
        )
        room = self.width / across - fsum(fixed) - 36 * (part.look == "marked")
        is_rigid = [
            isinstance(rows[0].parts[n], Strip | Tick) and need < room * 0.72
            for n, need in zip(slots, needs, strict=True)
        ]
        rigid = fsum(need for need, x in zip(needs, is_rigid, strict=True) if x)
        scale = (room - rigid) / (fsum(needs) - rigid or 1)
        widths = [need if x else need * scale for need, x in zip(needs, is_rigid, strict=True)]

        is_to_write_in = any(isinstance(item, Strip | Line | Choice) for item in rows[0].parts)

        def cells(row: Row | None) -> list[Cell]:
            if not row:
                return []
            own = [
                self._item(row.parts[n], width - 4) for n, width in zip(slots, widths, strict=True)
            ]
            own[0] = own[0]._replace(
                content=own[0].content + self.text(row.clue, scale=0.9, grey=True) * bool(row.clue)
            )
            start = [
                Cell(self.text(row.label, "right", bold=True)),
                Cell(paragraph(self._picture(row.picture))),
            ]
            own = [*(x for x, width in zip(start, fixed, strict=True) if width), *own]
            if not (is_to_write_in or fixed[1]):  # a number stands by its clue's first line
                own = [cell._replace(is_middle=False) for cell in own]
            return own + [Cell(self.text("__ /1", grey=True))] * (part.look == "marked")

        columns = batched(rows, -(-len(rows) // across))
        lines = [[cell for row in line for cell in cells(row)] for line in zip_longest(*columns)]
        all_widths = [*filter(None, fixed), *widths, *[36] * (part.look == "marked")]
        if part.heads:
            heads = [
                Cell(self.text(part.heads[n] * (x > 30), scale=0.8, bold=True))
                for n, x in zip(slots, widths, strict=True)
            ]
            lines.insert(0, [*[Cell()] * len(list(filter(None, fixed))), *heads])
        height = (
            self.size.side * (1.1 if part.look == "slip" else 1.35)
            if is_to_write_in
            else size * 1.4
        )
        title = part.heading
        if part.look == "slip":
            title = f"✂ {title}      {self.style.label('name', '_' * 20)}      ____ / {len(rows)}"
        return self.heading(title) + table(
            lines, all_widths * across, height, padding=2, align="left"
        )

    def _matching(self, part: Matching) -> str:
        rows = (
            [
                Cell(self.text(pair.word and f"☐  {pair.word}"), edge),
                Cell(self.text(pair.word and "•"), edge),
                Cell(self.text(pair.number and f"•  {pair.number}", bold=True), edge),
                Cell(
                    paragraph(self._picture(pair.picture) + run(f" {pair.clue}", self.size.text)),
                    edge,
                ),
            ]
            for group in part.groups
            for pair in group
            for edge in [["bottom"] * (pair is group[-1])]
        )
        return table(
            rows, [self.width * share for share in (0.28, 0.14, 0.08, 0.5)], self.size.side * 1.3
        )

    def _passage(self, part: Passage) -> str:
        numbers = count(1)

        def piece(each: str | Line) -> str:
            blank = (
                each
                if isinstance(each, str)
                else f"({next(numbers)}){each.start.ljust(each.letters + 4, '_')}"
            )
            return run(blank, self.size.text)

        return "".join(
            paragraph("".join(map(piece, x)), after=8, spacing=1.8) for x in part.paragraphs
        )

    def _sorting(self, part: Sorting) -> str:
        across = min(len(part.headings), 4)
        widths, tables = [self.width / across] * across, []
        for places in batched(range(len(part.headings)), across):
            columns = [
                [Cell(self.text(part.headings[n], "center", bold=True), ALL_ROUND, _TINT)]
                for n in places
            ]
            for place, column in zip(places, columns, strict=True):
                given = [x.text for x in part.words if x.is_given and place in x.right]
                column += (
                    Cell(self.text(x, "center"), ALL_ROUND)
                    for x in [*given, *[""] * (part.lines[place] - len(given))]
                )
            tables.append(
                table(zip_longest(*columns, fillvalue=Cell()), widths, self.size.side * 1.1)
            )
        loose = [
            Cell(self._card(Card(x.text, x.picture), 1), ALL_ROUND * part.is_cut, line="dashed")
            for x in part.words
            if not x.is_given
        ]
        tables.insert(
            len(tables) * part.is_cut, table(batched(loose, across), widths, self.size.side)
        )
        return paragraph(after=10).join(tables)

    def _deck(self, deck: Deck) -> str:
        def cell(card: Card, is_word: bool) -> Cell:
            return Cell(self._card(card, 1.6 if is_word else 1.1), ALL_ROUND, line="dashed")

        if deck.look != "flash":
            across = 1 if deck.look == "fold" else 2
            halves = (
                [
                    cell(a, True)._replace(borders=ALL_ROUND[:3]),
                    cell(b, False)._replace(borders=("top", "bottom", "right")),
                ]
                for a, b in deck.cards
            )
            rows = ([x for card in line for x in card] for line in batched(list(halves), across))
            return table(
                rows, [self.width / across / 2] * across * 2, _CARD_HEIGHT * 0.7, padding=4
            )
        pages = []  # each on a page of its own with nothing above it, so that the two sides line up
        for leaf in batched(deck.cards, 2 * _CARDS_DOWN):
            fronts = batched([cell(front, True) for front, _ in leaf], 2)
            backs = (
                [*row, Cell()][1::-1] for row in batched([cell(back, False) for _, back in leaf], 2)
            )
            for side in (fronts, backs):
                pages.append(
                    table(side, [self.width / 2] * 2, _CARD_HEIGHT, is_exact=True, padding=4)
                )
        return paragraph(on_new_page=True).join(pages)
