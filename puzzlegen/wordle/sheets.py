"""From the options to the deduction puzzles of sheets, or of a book's section."""

from collections.abc import Sequence

from puzzlegen.context import Context, Notify
from puzzlegen.kind import Order, Plan, Series
from puzzlegen.limits import check_puzzle_count
from puzzlegen.seeds import derive_seed
from puzzlegen.wordle.game_words import GameWords, load_game_words, with_answers
from puzzlegen.wordle.options import DeductionOptions
from puzzlegen.wordle.puzzle import Deduction
from puzzlegen.wordle.runs import Deductions
from puzzlegen.words import Word

_A_PAGEFUL = 6
_SECONDS_FOR_A_PUZZLE = 0.01


def make(order: Order[DeductionOptions], context: Context) -> list[list[Deduction]]:
    options, count = order.options, order.options.count
    check_puzzle_count((count or _A_PAGEFUL) * order.copies)
    words = _game_words(options, order.words, context.notify)
    deductions, first_share = Deductions(words, options.difficulty), 1 / order.copies
    first = deductions.run(count or _A_PAGEFUL, order.seed, context.during(0, first_share))
    has_own_answers = options.answers or order.words
    if count and len(first) < count:
        context.notify(f"The answers ran out, so there are {len(first)} of the {count} puzzles.")
    elif has_own_answers and not count and len(first) == _A_PAGEFUL < len(words.answers):
        context.notify(
            f"Drew {len(first)} of the {len(words.answers):,} answers. --count takes more."
        )
    return deductions.copies(first, order.copies, order.seed, context.during(first_share, 1))


def plan(section: Series[DeductionOptions, Deduction], notify: Notify) -> Plan[Deduction]:
    count, seed = section.count, section.seed
    if not count:
        return Plan(0, 0, lambda context: [])
    words = _game_words(section.options, (), notify)
    section.style.face.check("".join(words.answers))

    def make(context: Context) -> list[Deduction]:
        deductions = Deductions(words, section.options.difficulty)
        made = deductions.run(count, seed, context, {puzzle.answer for puzzle in section.earlier})
        if len(made) < count:
            so_far = len(made) + len(section.earlier)
            notify(f"the answers are used up after {so_far} puzzles, so they repeat.")
        while len(made) < count:
            again = derive_seed(seed, "again", len(made))
            made += deductions.run(count - len(made), again, context.during(1, 1))
        return made

    return Plan(count, count * _SECONDS_FOR_A_PUZZLE, make)


def _game_words(options: DeductionOptions, listed: Sequence[Word], notify: Notify) -> GameWords:
    dictionary, length, lang = options.dictionary, options.length, options.lang
    if listed:
        answers = [word.answer for word in listed]
        return with_answers(answers, "the list", dictionary, length, lang, notify)
    return load_game_words(
        answers=options.answers, dictionary=dictionary, length=length, lang=lang, notify=notify
    )
