"""A crossword in Across Lite's .puz format."""

import puz  # type: ignore[import-untyped, unused-ignore]

from puzzlegen.crossword.exports.notes import clue_text, note_lines, used_cells
from puzzlegen.crossword.model import Cell, Crossword, Direction
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Export
from puzzlegen.text import quoted

_BLANK, _BLOCK = "-", "."
_LONGEST_SAFE_CLUE = 505  # Across Lite is reported to fail beyond it
_PLAIN_PUNCTUATION = str.maketrans(
    {**dict.fromkeys("‘’‚", "'"), **dict.fromkeys("“”„", '"'), **dict.fromkeys("‐‑‒–—−", "-")}
    | {"<": "«"}  # other programs cut a clue there
    | {"…": "...", "′": "'", "″": '"', "•": "·"}
)
_PLAIN_LIGATURES = str.maketrans({"œ": "oe", "Œ": "OE"})


def write(puzzle: Crossword, export: Export) -> bytes:
    style, rows = export.style, used_cells(puzzle)
    board = [cell for row in rows for cell in row]
    solution = "".join(puzzle.letters.get(cell, _BLOCK) for cell in board)
    if letter := _beyond_latin_1(solution):
        raise PuzzlegenError(f"a .puz grid can't hold {quoted(letter)}. Save it as .ipuz instead.")
    # The format numbers its clues by their order alone.
    entries = sorted(
        puzzle.entries, key=lambda e: (puzzle.numbers[e.start], e.direction == Direction.DOWN)
    )
    clues = [clue_text(puzzle, entry, style) for entry in entries]
    for entry, clue in zip(entries, clues, strict=True):
        if len(clue) > _LONGEST_SAFE_CLUE:
            raise PuzzlegenError(
                f"the clue for {entry.printed()} is over the {_LONGEST_SAFE_CLUE} characters that "
                "programs for .puz can show. Shorten it, or save it as .ipuz."
            )
    texts = [style.title or "", "\r\n".join(note_lines(puzzle, style)), *clues]
    version, texts = _encodable(solution, [text.replace("\0", "") for text in texts])

    file = puz.Puzzle(version)
    file.width, file.height = len(rows[0]), len(rows)
    file.title, file.notes, *file.clues = texts
    file.solution = solution
    file.fill = "".join(_shown(puzzle, cell) for cell in board)
    if puzzle.hints:
        given = bytes(puz.GridMarkup.Revealed if cell in puzzle.hints else 0 for cell in board)
        file.extensions[puz.Extensions.Markup] = given
    return bytes(file.tobytes())


def _shown(puzzle: Crossword, cell: Cell) -> str:
    if cell in puzzle.hints:
        return puzzle.letters[cell]
    return _BLANK if cell in puzzle.letters else _BLOCK


def _encodable(solution: str, texts: list[str]) -> tuple[str, list[str]]:
    """Version 1.3 is Latin-1 throughout. Version 2.0 has UTF-8 text, but only an A-Z grid, and
    some programs garble it.
    """
    plain = [text.translate(_PLAIN_PUNCTUATION | _PLAIN_LIGATURES) for text in texts]
    if _beyond_latin_1("".join(plain)) and solution.isascii():
        return "2.0", [text.translate(_PLAIN_PUNCTUATION) for text in texts]
    if character := _beyond_latin_1("".join(plain)):
        raise PuzzlegenError(
            f"a .puz file can't hold {quoted(character)} together with a grid that goes beyond A-Z."
            " Save it as .ipuz instead."
        )
    return "1.3", plain


def _beyond_latin_1(text: str) -> str:
    return next((character for character in text if character > "\xff"), "")
