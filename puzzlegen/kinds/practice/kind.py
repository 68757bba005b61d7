"""Spelling practice: look, say, cover, write, check."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.formats.saved import Words
from puzzlegen.kind import Kind, Order
from puzzlegen.options.exercise import ExerciseOptions, chosen, first_letters_option
from puzzlegen.printing.style import Style
from puzzlegen.view import Item, Line, Row, Rows, Text, Tick, View
from puzzlegen.words import Word

Start = Literal["trace", "copy", "write"]


class Help(NamedTuple):
    start: Start  # what a pupil does first with each word. To "write" is to write from memory.
    first_letters: bool


LEVELS: dict[Difficulty, Help] = {
    "easy": Help("trace", first_letters=True),
    "medium": Help("copy", first_letters=False),
    "hard": Help("write", first_letters=False),
}


class PracticeOptions(ExerciseOptions):
    first_letters: bool | None = first_letters_option()


@dataclass(frozen=True)
class Practice:
    """The words keep the list's order, which often groups them by their spelling."""

    words: Words[Word]
    start: Start = "copy"
    first_letters: bool = False


def _make(order: Order[PracticeOptions], context: Context) -> list[list[Practice]]:
    words = tuple(order.hand(order.options.pick, context.notify))
    own = chosen(first_letters=order.options.first_letters)
    return [[Practice(words, *LEVELS[level]._replace(**own))] for level in order.each_level()]


def _view(puzzle: Practice, style: Style) -> View:
    steps = (
        ["write", "again", "again"] if puzzle.start == "write" else [puzzle.start, "write", "again"]
    )
    rows, test, heard = [], [], []
    for number, word in enumerate(puzzle.words, 1):
        spelt = word.written or word.printed(style.lowercase)
        opening = spelt[: len(word.article) + 1] * puzzle.first_letters
        lines = (
            Line(
                letters=len(spelt),
                start={"trace": spelt, "write": opening}.get(step, ""),
                has_guides=style.age != "older",
                is_optional=place == len(steps) - 1,
            )
            for place, step in enumerate(steps)
        )
        shown: tuple[Item, ...] = Text(spelt, "word", word.marked), *lines, Tick()
        rows.append(Row(str(number), shown, clue=word.noted(word.shown_clue), picture=word.picture))
        spoken = " ".join(filter(None, [f"{spelt}.", word.sentence]))
        line = Line(spelt, start=opening, spoken=spoken)
        test.append(Row(str(number), (line,), note=word.sentence or word.clue))
        # A sentence, said aloud, does the work of a clue.
        clue = "" if word.sentence or spelt.casefold() in word.clue.casefold() else word.clue
        heard.append(replace(rows[-1], parts=(line,), clue=clue))
    heads = tuple(map(style.say, ["look", *steps, "check"]))
    on_paper = (
        Rows(tuple(rows), heads=heads, fold=1 + steps.index("write")),
        Rows(tuple(test), style.say("test"), look="slip"),
    )
    return View(
        title=style.say("title"),
        instructions=style.say("instructions"),
        how_to=style.say("how_to"),
        parts=(Rows(tuple(heard)),) if style.is_on_screen else on_paper,
    )


KIND = Kind[PracticeOptions, Practice](
    folder="kinds/practice",
    options=PracticeOptions,
    puzzle=Practice,
    make=_make,
    faults=lambda puzzles, known: (),  # it shows its answers, so there is nothing to prove
    view=_view,
    shows_words=True,
)
