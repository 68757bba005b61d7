"""A book's section of crosswords: one themed puzzle a list, or many drawn from one pool."""

from collections.abc import Iterator
from functools import partial

from puzzlegen.context import Context
from puzzlegen.crossword.choices import CrosswordOptions
from puzzlegen.crossword.hints import own_words, with_hints
from puzzlegen.crossword.layout import Attempt
from puzzlegen.crossword.maker import Maker
from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.sheets import checked, dressed, maker_for
from puzzlegen.kind import Plan, Series
from puzzlegen.notices import Notice, Notify
from puzzlegen.seeds import derive_seed
from puzzlegen.text import counted
from puzzlegen.words import Dictionary

Section = Series[CrosswordOptions, Crossword]
_Laid = tuple[str, Maker, Attempt]  # with a name for messages


def plan(section: Section, notify: Notify) -> Plan[Crossword]:
    options, face = section.options, section.style.face
    for entry in (entry for puzzle in section.earlier for entry in puzzle.entries):
        face.check(entry.answer + entry.clue)
    if options.clues in (None, "written"):
        for word in (word for each in section.lists for word in each.words):
            face.check(word.clue)

    def make(context: Context) -> list[Crossword]:
        puzzles = []
        laid = (_drawn if options.pick else _themed)(section, context)
        for index, (name, maker, attempt) in enumerate(laid):
            seed = derive_seed(section.seed, "clues", index)
            with context.about(name) as named:
                puzzle = dressed(maker.finish(attempt, seed), options, seed)
                puzzles.append(checked(puzzle, options, named))
        return puzzles

    return Plan(section.count, make)


def mend(
    puzzle: Crossword, options: CrosswordOptions, dictionary: Dictionary, notify: Notify
) -> Crossword:
    """A saved crossword gets any starter letters that it needs for one answer."""
    if options.no_hints:
        return puzzle
    settled = with_hints(puzzle, dictionary, own_words(puzzle))
    if added := len(settled.hints) - len(puzzle.hints):
        letters = counted(added, "starter letter")
        message = "a saved crossword had a second answer, so it gets {letters}."
        notify(Notice("mended", message, letters=letters))
    return settled


def _drawn(section: Section, context: Context) -> Iterator[_Laid]:
    from puzzlegen.crossword.series import draw_series  # it loads NumPy

    if not section.count:
        return
    maker = maker_for(section.lists[0].words, section.options)
    attempts = draw_series(
        maker.pool, section.used, maker.options, section.numbers, section.seed, context
    )
    yield from ((f"puzzle {n}", maker, x) for n, x in zip(section.numbers, attempts, strict=True))


def _themed(section: Section, context: Context) -> Iterator[_Laid]:
    from puzzlegen.crossword.fitting import lay_out

    makers = [maker_for(words, section.options) for _, words in section.lists]
    tasks = [
        partial(lay_out, maker.pool, maker.options, derive_seed(section.seed, "layout", index))
        for index, maker in enumerate(makers)
    ]
    names = [name for name, _ in section.lists]
    return zip(names, makers, context.run(tasks, context.progress), strict=True)
