"""What a sheet of scrambles shows."""

from puzzlegen.formats.message import message_rows
from puzzlegen.kinds.scramble.puzzle import Scramble, Scrambled
from puzzlegen.printing.style import Style
from puzzlegen.view import Row, Rows, Square, Text, View, bank_of, present, strip_of
from puzzlegen.words.message import MessageBox, numbers_of


def view(puzzle: Scramble, style: Style) -> View:
    numbers, lowercase = numbers_of(puzzle.message_boxes), style.lowercase

    def square(letter: str, text: str, box: MessageBox, is_given: bool) -> Square:
        number = numbers.get(box, "")
        return Square(letter, text, is_given, label=number, link=number, is_shaded=bool(number))

    def row(index: int, word: Scrambled) -> Row:
        letters = enumerate(zip(word.answer, word.in_one_case(word.answer, lowercase), strict=True))
        squares = (square(*own, MessageBox(index, n), n in word.given) for n, own in letters)
        mixed = word.mixed(word.scramble, lowercase, spaced=word.is_word_by_word)
        racks = (word.scramble[part.start : part.stop] for part in word.parts)
        tiles = " ".join(racks) if word.is_word_by_word else word.scramble
        return Row(
            str(index + 1),
            (Text(mixed, "word"), strip_of(word, squares, lowercase, tiles)),
            clue=word.noted(word.shown_clue * puzzle.shows_clues),
            picture=word.picture * puzzle.shows_clues,
            note=mixed,
        )

    def message() -> Rows:
        labels = (numbers[box] if box else "" for box in puzzle.message_boxes)
        return message_rows(puzzle.message, puzzle.message_written, labels, style)

    said = ["instructions", "message_instructions"] if puzzle.message else ["instructions"]
    return View(
        title=style.say("title"),
        instructions=" ".join(map(style.say, said)),
        how_to=style.say("how_to"),
        parts=present(
            bank_of(puzzle.words if puzzle.bank else (), style.say("word_bank"), lowercase),
            Rows(tuple(row(*each) for each in enumerate(puzzle.words)), look="ruled"),
            message() if puzzle.message else None,
        ),
    )
