"""The vocabulary test, as a kind."""

from dataclasses import replace
from string import ascii_uppercase
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator

from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Kind, Order, each_alone
from puzzlegen.kinds.quiz.rules import Asks, Quiz, Setting, can_be_asked, faults, set_quiz
from puzzlegen.kinds.quiz.view import view
from puzzlegen.notices import Notice
from puzzlegen.options.declaring import names_among, option, with_default
from puzzlegen.options.exercise import ExerciseOptions, chosen, first_letters_option
from puzzlegen.seeds import random_stream
from puzzlegen.text import quoted

LEVELS: dict[Difficulty, Setting] = {
    "easy": Setting(["choose", "write", "gap"], "word", first_letters=True, bank=True),
    "medium": Setting(["choose", "write", "gap"], "word", first_letters=True, bank=False),
    "hard": Setting(["write", "gap"], "word", first_letters=False, bank=False),
}
_ORDERS = 4  # that a class takes turns with, so that neighbours differ and the key is short


class QuizOptions(ExerciseOptions):
    suggest: bool | None = with_default(ExerciseOptions, "suggest", True)
    questions: Annotated[list[str], AfterValidator(names_among(get_args(Asks)))] = option(
        [],
        "Questions",
        "Any of write (the word for a meaning), choose (among four) and gap (in a sentence).",
        metavar="A,B,C",
        is_main=True,
        choices=get_args(Asks),
    )
    direction: Literal["word", "clue", "both"] = option(
        "word",
        "Ask for",
        "The side that pupils give: the word, its meaning, or each in turn.",
        is_main=True,
    )
    versions: int | None = option(
        None,
        "Versions",
        "Tests A, B and so on, on the same words.",
        metavar="N",
        is_main=True,
        ge=1,
        le=6,
    )
    bank: bool | None = option(None, "Word bank", "List the words to write, whatever the level.")
    first_letters: bool | None = first_letters_option()


def _make(order: Order[QuizOptions], context: Context) -> list[list[Quiz]]:
    options, words = order.options, order.hand(order.options.pick, context.notify)
    own = chosen(bank=options.bank, first_letters=options.first_letters)
    own |= {"direction": options.direction} | (
        {"asks": options.questions} if options.questions else {}
    )
    versions, made = options.versions or 0, dict[tuple[Difficulty, int], Quiz]()

    def quiz(level: Difficulty, number: int) -> Quiz:
        if (level, number) not in made:
            setting = LEVELS[level]._replace(**own)
            able = [x for x in words if any(can_be_asked(x, asks) for asks in setting.asks)]
            if not able:
                message = (
                    "quiz needs a clue or a picture for its words, or for a gap a sentence. "
                    'Write one after each word, as in "kitten: A young cat".'
                )
                raise PuzzlegenError(Notice("no-meanings", message))
            if number:  # the versions ask for the same words
                first = {x.written for x in quiz(level, 0).words}
                able = [x for x in able if x.written in first]
            test = set_quiz(able, setting, random_stream(order.seed, "quiz", number))
            made[level, number] = replace(test, version=ascii_uppercase[number] * (versions > 1))
        return made[level, number]

    if order.copies == 1:
        sheets = [[quiz(order.each_level()[0], number) for number in range(versions or 1)]]
    else:
        sheets = [[quiz(x, n % (versions or _ORDERS))] for n, x in enumerate(order.each_level())]
    asked = set.intersection(*({x.written for x in each.words} for each in made.values()))
    if left := [quoted(word.written) for word in words if word.written not in asked]:
        message = "Left out, for want of a question that gives no other answer away: {words}."
        context.notify(Notice("not-asked", message, words=left))
    return sheets


KIND = Kind[QuizOptions, Quiz](
    folder="kinds/quiz",
    options=QuizOptions,
    puzzle=Quiz,
    make=_make,
    faults=each_alone(faults),
    view=view,
    example="clues.txt test.pdf --questions write,choose --versions 2",
    shows_words=True,
    as_written=True,
)
