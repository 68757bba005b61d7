"""From the options to the deduction puzzles of sheets, or of a book's section."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from puzzlegen.context import Context
from puzzlegen.kind import Order, Plan, Series, level_by_level
from puzzlegen.limits import check_puzzle_count
from puzzlegen.notices import Notice, Notify, unheard
from puzzlegen.seeds import derive_seed
from puzzlegen.wordle.game_words import GameWords, load_game_words, with_answers
from puzzlegen.wordle.options import DeductionOptions
from puzzlegen.wordle.pool import school_pool
from puzzlegen.wordle.puzzle import Deduction
from puzzlegen.wordle.runs import Deductions
from puzzlegen.words import Word
from puzzlegen.words.pools import parse_game_words

_A_PAGEFUL = 6


def make(order: Order[DeductionOptions], context: Context) -> Sequence[Sequence[Deduction]]:
    """In a pack, every pupil has every word, even if its rows must be of another level."""
    return level_by_level(partial(_make, any_level=bool(order.levels)))(order, context)


def _make(
    order: Order[DeductionOptions], context: Context, *, any_level: bool
) -> list[list[Deduction]]:
    options, count = order.options, order.options.count
    wanted = count or len(order.words) or _A_PAGEFUL  # a list's words are all meant
    check_puzzle_count(wanted * order.copies)
    words, spelt = _game_words(options, order.words, context.notify)
    has_own_answers, first_share = bool(options.answers or order.words), 1 / order.copies
    deductions = Deductions(
        words,
        options.difficulty,
        own_answers=has_own_answers,
        bank=options.bank,
        any_level=any_level,
    )
    first = deductions.run(wanted, order.seed, context.during(0, first_share))
    if count and len(first) < count:
        message = "The answers ran out, so there are {made} of the {count} puzzles."
        context.notify(Notice("ran-out", message, made=len(first), count=count))
    elif options.answers and not count and len(first) == wanted < len(words.answers):
        message = "Drew {made} of the {answers:,} answers. {--count} takes more."
        context.notify(Notice("drawn", message, made=len(first), answers=len(words.answers)))
    if options.bank and len(first) == 1:
        message = "With one puzzle on the sheet, {--bank} gives its answer away."
        context.notify(Notice("bank-of-one", message))
    sheets = deductions.copies(first, order.copies, order.seed, context.during(first_share, 1))
    deductions.tell_of_harder_words(chain.from_iterable(sheets), context.notify)
    return list(map(spelt, sheets))


def plan(section: Series[DeductionOptions, Deduction], notify: Notify) -> Plan[Deduction]:
    options, count, seed = section.options, section.count, section.seed
    if not count:
        return Plan(0, lambda context: [])
    words, spelt = _game_words(options, (), notify)
    section.style.face.check("".join(words.answers))

    def make(context: Context) -> list[Deduction]:
        deductions = Deductions(
            words, options.difficulty, own_answers=bool(options.answers), bank=options.bank
        )
        made = deductions.run(count, seed, context, {puzzle.answer for puzzle in section.earlier})
        if len(made) < count:
            so_far = len(made) + len(section.earlier)
            message = "the answers are used up after {count} puzzles, so they repeat."
            notify(Notice("repeats", message, count=so_far))
        while len(made) < count:
            again = derive_seed(seed, "again", len(made))
            made += deductions.run(count - len(made), again, context.during(1, 1))
        deductions.tell_of_harder_words(made, notify)
        return spelt(made)

    return Plan(count, make)


def stock(options: DeductionOptions) -> Sequence[Word]:
    if not (file := options.answers):
        return ()
    return parse_game_words(file.data, file.name, options.lang, unheard, options.encoding)


def _game_words(
    options: DeductionOptions, listed: Sequence[Word], notify: Notify
) -> tuple[GameWords, Callable[[list[Deduction]], list[Deduction]]]:
    """The words, and what gives puzzles their answers as the list wrote them."""
    dictionary, length, lang, name = options.dictionary, options.length, options.lang, "the list"
    if not listed and (file := options.answers):
        name = file.name
        listed = parse_game_words(file.data, name, lang, notify, options.encoding)
    if written := {word.answer: word.written for word in listed}:
        words = with_answers(list(written), name, dictionary, length, lang, notify)
    else:
        words = load_game_words(
            answers=None,
            dictionary=dictionary,
            length=length,
            lang=lang,
            notify=notify,
            pool=school_pool,
        )
    return words, lambda puzzles: [replace(x, written=written.get(x.answer, "")) for x in puzzles]
