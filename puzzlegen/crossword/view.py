"""What a crossword shows."""

from collections.abc import Iterator

from puzzlegen.crossword.model import Cell, Crossword, Direction, Entry
from puzzlegen.formats.message import message_rows
from puzzlegen.printing.style import Style
from puzzlegen.view import (
    Bar,
    Columns,
    Grid,
    Place,
    Row,
    Rows,
    Square,
    Text,
    View,
    bank_of,
    present,
)


def view(puzzle: Crossword, style: Style) -> View:
    clue_style, banked = puzzle.clue_style, puzzle.entries if puzzle.has_bank else ()
    skipped = ", ".join(each.as_listed().printed(style.lowercase) for each in puzzle.skipped)
    said = [f"{clue_style}_instructions", *["shaded_instructions"] * bool(puzzle.message)]
    return View(
        title=style.say("anagram_title" if clue_style == "anagram" else "crossword_title"),
        instructions=" ".join(map(style.say, said)),
        how_to=style.say(f"how_to_{clue_style}"),
        parts=present(
            bank_of(banked, style.say("word_bank"), style.lowercase),
            grid_of(puzzle, style),
            Columns(tuple((_by_length if clue_style == "bank" else _clues)(puzzle, style))),
            _message(puzzle, style) if puzzle.message else None,
        ),
        key=present(skipped and Text(style.label("not_placed", skipped), "note")),
    )


def grid_of(puzzle: Crossword, style: Style) -> Grid:
    """The used cells alone. A fill-in has no numbers, and no breaks that would name a word."""
    (columns, rows), holes = puzzle.used_area, set(puzzle.holes)
    is_fill_in = puzzle.clue_style == "bank"
    small = {
        cell: letter
        for entry in puzzle.entries
        for cell, letter in zip(entry.cells, entry.letters(lowercase=True), strict=True)
        if letter == "ı"
    }

    def square(cell: Cell) -> Square | None:
        if not (letter := puzzle.letters.get(cell)):
            if puzzle.has_blocks:
                return Square(face="block")
            return Square(face="hole") if cell in holes else None
        text = small.get(cell, style.letters(letter)) if style.lowercase else letter
        number = "" if is_fill_in else str(puzzle.numbers.get(cell, ""))
        link, is_given = str(puzzle.message_numbers.get(cell, "")), cell in puzzle.hints
        return Square(letter, text, is_given, label=link or number, link=link, is_shaded=bool(link))

    bars = (
        Bar(
            _cells(puzzle, x)[part.start],
            x.direction == Direction.ACROSS,
            "-" in x.punctuation[part.start],
        )
        for x in puzzle.entries
        for part in x.parts[1:]
        if not is_fill_in
    )
    return Grid(tuple(tuple(square(Cell(x, y)) for x in columns) for y in rows), bars=tuple(bars))


def printed_clue(puzzle: Crossword, entry: Entry, style: Style) -> str:
    return puzzle.clue_of(entry, style.lowercase, style.say("anagram_mark"))


def _message(puzzle: Crossword, style: Style) -> Rows:
    numbers = (str(puzzle.message_numbers[x]) if x else "" for x in puzzle.message_cells)
    return message_rows(puzzle.message, puzzle.message_written, numbers, style)


def _cells(puzzle: Crossword, entry: Entry) -> tuple[tuple[int, int], ...]:
    columns, rows = puzzle.used_area
    return tuple((x - columns.start, y - rows.start) for x, y in entry.cells)


def _clues(puzzle: Crossword, style: Style) -> Iterator[Rows]:
    def row(number: int, entry: Entry) -> Row:
        place = Place(_cells(puzzle, entry), entry.printed(style.lowercase))
        is_anagram = entry.style == "anagram"
        return Row(
            str(number),
            (Text(printed_clue(puzzle, entry, style)), place),
            picture=entry.picture * (not is_anagram),
            note=entry.mixed(entry.clue, style.lowercase) if is_anagram else "",
        )

    for direction in Direction:
        if entries := puzzle.numbered(direction):
            yield Rows(tuple(row(*each) for each in entries), style.say(direction.value))


def _by_length(puzzle: Crossword, style: Style) -> Iterator[Rows]:
    def row(entry: Entry) -> Row:
        printed = entry.printed(style.lowercase)
        return Row("", (Text(entry.noted(printed)), Place(_cells(puzzle, entry), printed)))

    for length, entries in puzzle.by_length().items():
        yield Rows(tuple(map(row, entries)), style.say("letters", count=length))
