"""A word processor's paragraphs and tables, as tables of rows and one table of lines."""

from collections.abc import Iterator
from itertools import count, zip_longest

from puzzlegen.words.documents.table import Row, Table, table_of

Cell = list["Block"]
Grid = list[list[Cell]]
Block = str | Grid  # a paragraph or a table

HEADING = "# "  # what a paragraph in a heading's style starts with
_STACK = 3  # lines: a cell with so many holds a list

_PLAIN = "0123456789+-−=()ni"
_RAISED = dict(zip(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_LOWERED = dict(zip(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙᵢ", strict=True))
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th", "e", "er", "re", "ère", "ème", "o", "a", "me", "lle")


def raised(text: str) -> str:
    """3² keeps its meaning, and so does 2^x. The ending of 4th needs no mark."""
    return text if text.strip() in _ORDINAL_ENDINGS else _in_forms(text, _RAISED, "^")


def lowered(text: str) -> str:
    return _in_forms(text, _LOWERED, "_")


def shifted(text: str, place: str) -> str:
    """By the name that Office gives a run's place."""
    return {"superscript": raised, "subscript": lowered}.get(place, str)(text)


def fraction(above: str, below: str) -> str:
    return f"{bracketed(above)}/{bracketed(below)}"


def bracketed(term: str) -> str:
    return term if term.isalnum() else f"({term})"


def _in_forms(text: str, forms: dict[str, str], sign: str) -> str:
    if set(core := text.strip()) <= forms.keys():
        return "".join(forms.get(character, character) for character in text)
    return text.replace(core, sign + bracketed(core))


def tables_of(blocks: list[Block]) -> Iterator[Table]:
    """Tables that are equally wide are one, with any short line between them as a heading."""
    lines: list[str] = []
    tables: dict[int, list[list[str]]] = {}
    above = ""
    for block in _laid_out(blocks):
        if isinstance(block, str):
            lines += block.split("\n")
            above = block.strip() or above
            continue
        rows = [["\n".join(_lines(cell)).replace(HEADING, "") for cell in row] for row in block]
        if above.startswith(HEADING) or (len(above) < 40 and any(map(str.isdigit, above))):
            rows.insert(0, [HEADING + above.removeprefix(HEADING)])
        tables.setdefault(max(map(len, rows)), []).extend(rows)
        above = ""
    for number, rows in enumerate(tables.values(), 1):
        yield table_of(f"table {number}", map(Row, count(1), rows), source="document")
    numbered = [Row(number, [line.strip()]) for number, line in enumerate(lines, 1) if line.strip()]
    yield Table(numbered, title="the text", source="document")


def _laid_out(blocks: list[Block]) -> Iterator[Block]:
    """A table that only places text on the page gives way to that text, column by column."""
    for block in blocks:
        if isinstance(block, str) or not _is_layout(block):
            yield block
        else:
            for column in zip_longest(*block, fillvalue=list[Block]()):
                yield from _laid_out([inner for cell in column for inner in cell])


def _is_layout(grid: Grid) -> bool:
    stacked = total = widest = 0
    for row in grid:
        sizes = [size for cell in row if (size := len(_lines(cell)))]
        is_nested = any(isinstance(block, list) for cell in row for block in cell)
        stacked += sum(sizes) * (is_nested or min(sizes, default=0) >= _STACK)
        total, widest = total + sum(sizes), max(widest, len(sizes))
    return widest < 2 or 2 * stacked > total


def _lines(cell: Cell) -> list[str]:
    lines: list[str] = []
    for block in cell:
        if isinstance(block, str):
            lines += filter(str.strip, block.split("\n"))
        else:
            lines += (line for row in block for inner in row for line in _lines(inner))
    return lines
