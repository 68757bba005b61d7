"""What a word search shows."""

from collections.abc import Iterator

from puzzlegen.kinds.wordsearch.model import OUTSIDE, Hidden, WordSearch
from puzzlegen.kinds.wordsearch.shapes import OUTLINES
from puzzlegen.printing.style import Style
from puzzlegen.view import (
    Grid,
    Line,
    Place,
    Row,
    Rows,
    Square,
    Strip,
    Text,
    Tick,
    View,
    bare,
    present,
)
from puzzlegen.words.languages import language, without_accents

_CLOCKWISE = "e", "se", "s", "sw", "w", "nw", "n", "ne"


def view(puzzle: WordSearch, style: Style) -> View:
    ways = sorted(puzzle.directions, key=_CLOCKWISE.index)
    outline = OUTLINES.get(puzzle.shape)
    # A saved grid may have been edited, and no longer be the shape that it names.
    outline = outline if outline and outline.cells(puzzle.size) == list(puzzle.letters) else None
    squares = {x: Square(x, style.letters(x), True) for x in set("".join(puzzle.grid)) - {OUTSIDE}}
    grid = Grid(
        tuple(tuple(map(squares.get, row)) for row in puzzle.grid),
        look="letters",
        loops=tuple(tuple(word.cells) for word in puzzle.words),
        outline=tuple(outline.points(puzzle.size)) if outline else (),
        directions=tuple(way.step for way in ways),
    )
    arrows = style.label("directions", " ".join(way.arrow for way in ways))
    notes, instructions = " ".join(_notes(puzzle, style)), style.say(f"{puzzle.clues}_instructions")
    skipped = ", ".join(each.as_listed().printed(style.lowercase) for each in puzzle.skipped)
    return View(
        title=style.say("title"),
        instructions=instructions,
        how_to=f"{instructions} {style.say('how_to')}",
        parts=present(
            Text(arrows, "word"),
            notes and Text(notes),
            grid,
            _list(puzzle, style),
            *_message(puzzle, style),
        ),
        key=present(skipped and Text(style.label("not_placed", skipped), "note")),
    )


def _list(puzzle: WordSearch, style: Style) -> Rows:
    """The words in the order of their alphabet, or their clues in the list's."""
    lowercase, alphabet = style.lowercase, language(puzzle.lang or "en").alphabet

    def order(word: Hidden) -> list[tuple[int, str]]:
        plain = (x if x in alphabet else without_accents(x) for x in word.answer.replace("ẞ", "SS"))
        return [(alphabet.find(letter), letter) for letter in plain]

    def place(word: Hidden) -> Place:
        return Place(tuple(word.cells), word.printed(lowercase))

    def listed(word: Hidden) -> Row:
        if puzzle.clues == "none":
            return Row("", (place(word),))
        text = Text(word.noted(word.printed(lowercase)))
        return Row("", (Tick(), text, place(word)), picture=word.picture)

    def clued(number: int, word: Hidden) -> Row:
        if not word.scramble:
            clue = f"{word.noted(word.shown_clue)} {word.lengths}".strip()
            return Row(str(number), (Text(clue), place(word)), picture=word.picture)
        begins = word.begins and f"({style.letters(word.begins)}…)"
        mixed = word.mixed(word.scramble, lowercase)
        clue = " ".join(filter(None, [mixed, word.lengths * (len(word.parts) > 1), begins]))
        line = [Line(letters=len(word.answer))] if puzzle.clues == "anagram" else []
        return Row(str(number), (Text(word.noted(clue)), place(word), *line), note=mixed)

    if puzzle.clues in ("bank", "none"):
        return Rows(tuple(map(listed, sorted(puzzle.words, key=order))), look="centred")
    return Rows(tuple(clued(*each) for each in enumerate(puzzle.words, 1)), look="centred")


def _notes(puzzle: WordSearch, style: Style) -> Iterator[str]:
    """How many words there are if they are not listed, and how the grid spells them."""
    words, is_bank = puzzle.words, puzzle.clues == "bank"
    said = {
        "count": puzzle.clues == "none",
        "no_articles": is_bank and any(word.article for word in words),
        "no_spaces": is_bank and any(word.punctuation for word in words),
    }
    yield from (style.say(key, count=len(words)) for key, is_said in said.items() if is_said)
    spelling, written = language(puzzle.lang or "en"), "".join(word.written for word in words)
    letters = sorted({"ß" if x in "ßẞ" else x.upper() for x in written if not x.isascii()})
    spelled = {
        x: spelling.spell(x) for x in letters if x.replace("ß", "ẞ") not in "".join(puzzle.grid)
    }
    if wide := [f"{x} = {cells}" for x, cells in spelled.items() if cells[1:] and cells.isalpha()]:
        yield style.words(", ".join(wide))


def _message(puzzle: WordSearch, style: Style) -> tuple[Text, Strip] | tuple[()]:
    if not puzzle.message:
        return ()
    blanks = (Square(x, style.letters(x)) if x.isalnum() else bare(x) for x in puzzle.message)
    how = style.say("exact_message" if puzzle.is_message_exact else "first_message")
    return Text(how), Strip(
        tuple(blanks), style.words(puzzle.message), "lines", name=style.say("message")
    )
