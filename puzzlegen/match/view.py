"""What a sheet of Three Letter Match shows."""

from puzzlegen.match.key_words import KeyWords
from puzzlegen.match.sheet import FREE_LINES, MatchPuzzle
from puzzlegen.printing.style import Style
from puzzlegen.view import Fields, Line, Row, Rows, Square, Strip, Text, View, present

_MOST_LISTED, _MOST_IN_A_BOOK = 60, 24
_FREE_WORD = 10  # letters


def view(puzzle: MatchPuzzle, style: Style) -> View:
    pattern, key = style.letters(puzzle.pattern), KeyWords(puzzle)

    def boxes(number: int, word: str, example: str) -> Row:
        given = range(start := word.index(puzzle.pattern), start + len(pattern))
        squares = (Square(x, style.letters(x), place in given) for place, x in enumerate(word))
        return Row(str(number), (Strip(tuple(squares), style.words(example)),))

    examples = enumerate(zip(puzzle.examples, key.examples, strict=True), 1)
    levels = zip(("good", "great", "expert"), puzzle.targets, strict=True)
    listed, more = key.listing(_MOST_IN_A_BOOK if style.is_in_book else _MOST_LISTED)
    words = [*map(style.words, listed), *([style.say("and_more", count=more)] if more else [])]
    instructions = style.say("match_instructions", pattern=pattern)
    return View(
        title=style.say("match_title"),
        instructions=instructions,
        how_to=style.say("how_to_match"),
        parts=present(
            not style.large_print and Text(pattern, "display"),
            Rows(tuple(boxes(number, *each) for number, each in examples), look="centred"),
            Rows((Row("", (Line(letters=_FREE_WORD),)),) * FREE_LINES, style.say("more_words")),
            Fields((*(style.label(*each) for each in levels), style.label("score", "____"))),
        ),
        key=(Text(f"{pattern} · {style.label('all_words', ' '.join(words))}", "note"),),
    )
