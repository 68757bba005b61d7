"""A view's parts as plain text."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, zip_longest
from string import ascii_uppercase

from puzzlegen.batches import batched
from puzzlegen.printing.art import is_image
from puzzlegen.printing.style import Style
from puzzlegen.text import printable
from puzzlegen.view import (
    Bank,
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
    Rows,
    Sorting,
    Square,
    Strip,
    Table,
    Text,
    Tick,
)

Lines = list[str]  # that stand together

_WIDTH = 80
_TABLE_COLUMNS = 14
_MARKS = {"right": "+", "elsewhere": "|", "absent": "/"}
_ARROWS = {(1, 0): "→", (0, 1): "↓", (1, 1): "↘", (1, -1): "↗"}
_ARROWS |= {(-1, 0): "←", (0, -1): "↑", (-1, -1): "↖", (-1, 1): "↙"}


def underlined(title: str) -> Lines:
    shown = printable(title)
    return [shown, "-" * len(shown)]


def wrapped(text: str) -> Lines:
    return textwrap.wrap(printable(text), _WIDTH)


def paragraphs(*blocks: Lines) -> str:
    """The blocks that have any lines, with an empty line between them."""
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks if block)


def as_text(parts: Iterable[Part], style: Style) -> Iterator[Lines]:
    for part in parts:
        match part:
            case Text(text, role):
                yield wrapped(" ".join(text) if role in ("display", "alphabet") else text)
            case Strip(look="lines"):
                yield _blanks(part)
            case Strip():
                yield wrapped(_item(part))
            case Bank(heading, words):
                yield wrapped(f"{heading}: {', '.join(word.text for word in words)}")
            case Rows():
                yield _rows(part)
            case Columns(lists):
                yield from map(_rows, lists)
            case Grid():
                yield from _letters(part, style) if part.look == "letters" else [_boxes(part)]
            case Matching(groups):
                lines = _aligned(
                    [
                        (
                            x.word and f"[  ] {x.word}",
                            x.number and f"{x.number:>3}.",
                            pictured(x.picture, x.clue),
                        )
                        for y in groups
                        for x in y
                    ]
                )
                yield from ([lines.pop(0) for _ in group] for group in groups)
            case Passage():
                yield from _passage(part)
            case Sorting(headings, words, lines):
                yield wrapped(
                    ", ".join(pictured(x.picture, x.text) for x in words if not x.is_given)
                )
                for place, heading in enumerate(headings):
                    given = [x.text for x in words if x.is_given and place in x.right]
                    yield [*wrapped(heading), *given, *["_" * 20] * (lines[place] - len(given))]
            case Deck(cards):
                yield _aligned([(a.text, "|", pictured(b.picture, b.text)) for a, b in cards])
            case Cards():
                yield _cards(part)
            case Fields(items):
                yield wrapped("   ".join(items))
            case Table(rows):
                for start in range(1, len(rows[0]), _TABLE_COLUMNS):
                    yield _aligned([(x[0], *x[start : start + _TABLE_COLUMNS]) for x in rows])
            case Panels(panels):
                for caption, own, note in panels:
                    inner = (line for block in as_text(own, style) for line in block)
                    yield [*wrapped(caption), *wrapped(note), *(f"  {line}" for line in inner)]


def pictured(picture: str, text: str) -> str:
    return f"{'[picture]' if is_image(picture) else picture} {text}".strip()


def _aligned(rows: Sequence[Sequence[str]], gap: str = "  ") -> Lines:
    columns = [list(map(printable, x)) for x in zip_longest(*rows, fillvalue="") if any(x)]
    padded = ([cell.ljust(max(map(len, column))) for cell in column] for column in columns)
    return [gap.join(row).rstrip() for row in zip(*padded, strict=True)]


def _square(square: Square) -> str:
    """As in "M _ [3] _": a letter that is shown, a box, and a numbered box."""
    shown = square.text if square.is_given else ""
    return f"[{square.label}{shown and '='}{shown}]" if square.label else shown or "_"


def _blanks(strip: Strip) -> Lines:
    """Each blank over its label, with no word split between two lines."""
    over = "".join(x.text if x.is_given else "_" for x in strip.squares)
    under = "".join(x.label[:1] or x.text for x in strip.squares)
    lines = list[str]()
    for line in re.finditer(rf"\S(?:.{{0,{_WIDTH // 2 - 3}}}(?<! )(?!\S)|\S*)", under):
        lines += [printable(" ".join(row[slice(*line.span())])) for row in (over, under)] + [""]
    return lines[:-1]


def _item(item: Item) -> str:
    match item:
        case Text(text):
            return text
        case Strip(squares):
            marks = [_MARKS[x.face] for x in squares if x.face in _MARKS]
            return f"{' '.join(map(_square, squares))}    {' '.join(marks)}".rstrip()
        case Choice(options):
            return "  ".join(map("{}) {}".format, ascii_uppercase, options))
        case Line():
            return (
                ""
                if item.is_optional
                else item.start.ljust(max(item.letters or len(item.answer), 12) + 4, "_")
            )
    return "[ ]" if isinstance(item, Tick) else ""


def _rows(part: Rows) -> Lines:
    digits = max(len(row.label) for row in part.rows)
    cells = [
        [
            row.label and f"{row.label:>{digits}}.",
            pictured(row.picture, ""),
            *map(_item, row.parts),
            row.clue,
        ]
        for row in part.rows
    ]
    if part.fold is not None:
        cells = [[*row[: 2 + part.fold], "|", *row[2 + part.fold :]] for row in cells]
    lines = _aligned(cells, " " if part.look == "centred" else "  ")
    lines = [line.replace(".  ", ". ", 1) if digits else line for line in lines]
    if lines and part.look == "centred" and not digits:
        height = -(-len(lines) // max(1, _WIDTH // (max(map(len, lines)) + 2)))
        lines = _aligned(list(zip_longest(*batched(lines, height), fillvalue="")))
    return [*wrapped(part.heading), *lines]


def _passage(part: Passage) -> Iterator[Lines]:
    numbers = count(1)
    for paragraph in part.paragraphs:
        pieces = (x if isinstance(x, str) else f"({next(numbers)}){_item(x)}" for x in paragraph)
        yield wrapped("".join(pieces))


def _letters(grid: Grid, style: Style) -> Iterator[Lines]:
    """A key has only the words' letters, and then where each starts."""
    found = {cell for loop in grid.loops for cell in loop}
    squares = grid.squares()

    def shown(cell: tuple[int, int]) -> str:
        return (
            " "
            if cell not in squares
            else "."
            if grid.is_solved and cell not in found
            else squares[cell].text
        )

    width = len(grid.rows[0])
    yield [" ".join(shown((x, y)) for x in range(width)).rstrip() for y in range(len(grid.rows))]
    yield _aligned(places_in(grid, style))


def places_in(grid: Grid, style: Style) -> list[tuple[str, str, str]]:
    """Each word of a solved search, with its direction and where it starts."""
    squares = grid.squares()
    return sorted(
        (
            "".join(squares[cell].text for cell in loop),
            _ARROWS[c - a, d - b],
            style.say("place", row=b + 1, column=a + 1),
        )
        for loop in grid.loops * grid.is_solved
        for (a, b), (c, d) in [loop[:2]]
    )


def _boxes(grid: Grid) -> Lines:
    def shown(square: Square | None) -> str:
        if not square or square.face != "box":
            return "###"
        if grid.is_solved:
            return f" {square.text} "
        return f"{square.label:<2}{square.text if square.is_given else ' '}"

    return _ruled([list(map(shown, row)) for row in grid.rows])


def _cards(board: Cards) -> Lines:
    rows = [[printable(pictured(x.picture, x.text)) or "*" for x in row] for row in board.rows]
    width = max(len(word) for row in rows for word in row) + 2
    heads = " ".join(head.center(width) for head in board.heads)
    return [
        *[f" {heads}".rstrip()] * bool(heads),
        *_ruled([[x.center(width) for x in row] for row in rows]),
    ]


def _ruled(rows: list[list[str]]) -> Lines:
    border = f"+{'+'.join('-' * len(cell) for cell in rows[0])}+"
    return [border, *(line for row in rows for line in (f"|{'|'.join(row)}|", border))]
