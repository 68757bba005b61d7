"""What a sheet of missing letters shows."""

from puzzlegen.kinds.missing.puzzle import Gapped, Missing
from puzzlegen.printing.style import Style
from puzzlegen.view import Line, Row, Rows, Square, View, bank_of, bare, present, strip_of
from puzzlegen.words.clues import BLANK, around_the_word
from puzzlegen.words.lookalikes import GAP


def view(puzzle: Missing, style: Style) -> View:
    lowercase = style.lowercase
    printed = {word.answer: word.printed(lowercase) for word in puzzle.words}

    def row(number: int, word: Gapped) -> Row:
        # The letters that are shown have the list's accents, since this is about spelling.
        cells = zip(word.shown, word.answer, word.own_letters(lowercase), strict=True)
        squares = [Square(x, own) if mark == GAP else bare(own) for mark, x, own in cells]
        strip = strip_of(word, squares, lowercase)
        others = ", ".join(printed.get(x, style.words(x)) for x in word.ruled_out)
        sentence = BLANK.join(around_the_word(word)) * word.shows_sentence
        clue = word.noted(sentence or word.shown_clue)
        clues = clue, others and f"({style.say('ruled_out', words=others)})"
        return Row(
            str(number),
            (strip, Line(letters=len(strip.answer), is_optional=True)),
            clue=" ".join(filter(None, clues)),
            picture=word.picture * word.shows_picture,
            note="".join(GAP if square.is_blank else square.text for square in strip.squares),
        )

    rows = tuple(row(*each) for each in enumerate(puzzle.words, 1))
    heading = style.say("word_bank" if len(puzzle.banked) == len(rows) else "some_words")
    return View(
        title=style.say("title"),
        instructions=style.say("instructions"),
        how_to=style.say("how_to"),
        parts=present(
            bank_of(puzzle.banked, heading, lowercase),
            Rows(rows, look="ruled", heads=("", style.say("whole_word"))),
        ),
    )
