"""A passage with numbered gaps."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field

from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.saved import Words
from puzzlegen.kind import Kind, Order, Plan, Series
from puzzlegen.limits import LONGEST_WORD, MOST_WORDS
from puzzlegen.notices import Notice, Notify
from puzzlegen.options import WORDS
from puzzlegen.options.declaring import option
from puzzlegen.options.exercise import first_letters_option
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.printing.style import Style
from puzzlegen.source import Source
from puzzlegen.text import quoted
from puzzlegen.view import Line, Passage, Text, View, bank_of, present
from puzzlegen.words import Word
from puzzlegen.words.key_words import Span, rarest, word_at
from puzzlegen.words.loading import load_words
from puzzlegen.words.passages import text_of
from puzzlegen.words.word import SPARSE

_MARKED = re.compile(r"\[([^\[\]\n]*[^\W\d_][^\[\]\n]*)\]")
_AND_OR = "and|or|und|oder|et|ou|y|e|o|i|en|och|eller|lub|ve|veya|και|ή|и|или|і|та|або"
_JOINING = re.compile(f" ?[,/&] ?|,? (?:{_AND_OR}) ")
_LONGEST_HEADING = 60  # characters


class ClozeOptions(PuzzleOptions):
    passage: Source | None = option(
        None, "Passage", "The text, with any gaps [marked].", metavar="PASSAGE"
    )
    gaps: Source | None = option(
        None, "Words to leave out", "A list of the words to leave out.", group=WORDS, flag="--words"
    )
    difficulty: Difficulty = option(
        "medium", "Level", "Easy has a word bank, and medium first letters.", is_main=True
    )
    bank: bool | None = option(
        None, "Word bank", "List the answers, whatever the level.", is_main=True
    )
    first_letters: bool | None = first_letters_option()


@dataclass(frozen=True, kw_only=True)
class Gap(Word):
    """`start` is where it stands in its `paragraph`, both from 0."""

    paragraph: int
    start: int


@dataclass(frozen=True)
class Cloze:
    paragraphs: Annotated[tuple[str, ...], Field(min_length=1)]
    words: Words[Gap]
    bank: bool = False
    first_letters: bool = field(default=False, metadata=SPARSE)

    def checked(self, notify: Notify) -> Self:
        end = 0, 0
        for gap in self.words:
            is_after = end <= (gap.paragraph, gap.start) and gap.paragraph < len(self.paragraphs)
            if not (
                is_after
                and gap.written
                and self.paragraphs[gap.paragraph].startswith(gap.written, gap.start)
            ):
                raise ValueError(f"{gap.answer} is not where its gap is")
            end = gap.paragraph, gap.start + len(gap.written)
        return self


def _make(order: Order[ClozeOptions], context: Context) -> list[list[Cloze]]:
    sheet = _gapped(_passage(order.options), order.options, context.notify)
    return [[sheet(level)] for level in order.each_level()]


def _series(series: Series[ClozeOptions, Cloze], notify: Notify) -> Plan[Cloze]:
    """The passage's paragraphs are shared out among the puzzles."""
    options, count = series.options, series.count or int(not series.earlier)
    paragraphs = _passage(options).split("\n") if count else []
    if count > len(paragraphs):
        raise PuzzlegenError(f"{count} puzzles need as many paragraphs, not {len(paragraphs)}.")
    edges = [number * len(paragraphs) // count for number in range(count + 1)] if count else []
    texts = ("\n".join(paragraphs[start:stop]) for start, stop in pairwise(edges))
    made = [_gapped(text, options, notify)(options.difficulty) for text in texts]
    return Plan(count, lambda context: made)


def _passage(options: ClozeOptions) -> str:
    if not options.passage:
        raise PuzzlegenError("cloze needs a passage: a file of text.")
    return text_of(options.passage, options.lang, options.encoding)


def _gapped(text: str, options: ClozeOptions, notify: Notify) -> Callable[[Difficulty], Cloze]:
    text, spans = _unmarked(text)
    if options.gaps:
        listed = load_words(options.gaps, options.reading(), notify)
        spans = _apart([*spans, *_places(text, listed, notify)])
    elif not spans:
        spans = rarest(text, options.lang)
        message = "Chose the gaps by rarity: {words}. To choose your own, put them in [brackets]."
        notify(Notice("chosen-gaps", message, words=[text[slice(*x)] for x in spans]))
    if not 0 < len(spans) <= MOST_WORDS:
        raise PuzzlegenError(f"a passage needs 1 to {MOST_WORDS} gaps, and this has {len(spans)}.")
    gaps = tuple(
        Gap.of(
            word_at(text, x, options.lang),
            paragraph=text.count("\n", 0, x.start),
            start=x.start - text.rfind("\n", 0, x.start) - 1,
        )
        for x in spans
    )

    def sheet(level: Difficulty) -> Cloze:
        bank = (level == "easy" if options.bank is None else options.bank) and len(gaps) > 1
        letters = (
            level != "hard" and not bank if options.first_letters is None else options.first_letters
        )
        return Cloze(tuple(text.split("\n")), gaps, bank, letters)

    return sheet


def _unmarked(text: str) -> tuple[str, list[Span]]:
    """Brackets round more than a short phrase are the passage's own."""
    spans: list[Span] = []

    def bare(marked: re.Match[str]) -> str:
        if len(marked[1]) > LONGEST_WORD or marked[1] != marked[1].strip():
            return marked[0]
        start = marked.start() - 2 * len(spans)
        spans.append(Span(start, start + len(marked[1])))
        return marked[1]

    return _MARKED.sub(bare, text), spans


def _places(text: str, words: Sequence[Word], notify: Notify) -> Iterator[Span]:
    """Wherever a word stands, or one place would give another away."""
    absent = []
    for word in words:
        spelt = re.escape(word.written[len(word.article) :]).replace("'", "['’]")
        found = list(re.finditer(rf"(?<!\w){spelt}(?![\w-])", text, re.IGNORECASE))
        absent += [] if found else [quoted(word.written)]
        yield from (Span(*each.span()) for each in found)
    if absent:
        notify(Notice("not-in-passage", "The passage does not have {words}.", words=absent))


def _apart(spans: list[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.stop)):
        kept += [span] if not kept or kept[-1].stop <= span.start else []
    return kept


def _letters_given(puzzle: Cloze) -> Iterator[int]:
    """In "[rain], [snow] or [hail]" the words could change places, so letters tell them apart."""
    runs = [[puzzle.words[0]]]
    for last, gap in pairwise(puzzle.words):
        between = puzzle.paragraphs[gap.paragraph][last.start + len(last.written) : gap.start]
        if last.paragraph != gap.paragraph or not _JOINING.fullmatch(between):
            runs.append([])
        runs[-1].append(gap)
    for run in runs:
        for word in (gap.written.lower() for gap in run):
            others = {x.written.lower() for x in run if puzzle.bank or puzzle.first_letters}
            shared = (
                any(x.startswith(word[:n]) for x in others - {word}) for n in range(len(word) - 1)
            )
            yield max(sum(shared), int(puzzle.first_letters and len(word) > 2))


def _heading(puzzle: Cloze) -> str:
    """A short first line that is no sentence, over a paragraph that is no line of verse."""
    first, *rest = puzzle.paragraphs
    is_short = bool(rest) and 2 * len(first) < min(len(rest[0]), 2 * _LONGEST_HEADING)
    return first if is_short and first[-1:].isalnum() and puzzle.words[0].paragraph else ""


def _view(puzzle: Cloze, style: Style) -> View:
    longest = max(len(gap.written) for gap in puzzle.words)
    given, heading = _letters_given(puzzle), _heading(puzzle)

    def pieces(number: int, text: str) -> Iterator[str | Line]:
        end = 0
        for gap in (gap for gap in puzzle.words if gap.paragraph == number):
            answer = text[gap.start : gap.start + len(gap.written)]
            yield text[end : gap.start]
            yield Line(answer, letters=longest, start=answer[: next(given)])
            end = gap.start + len(answer)
        yield text[end:]

    paragraphs = tuple(tuple(filter(None, pieces(*each))) for each in enumerate(puzzle.paragraphs))
    banked = {gap.written.casefold(): gap for gap in puzzle.words if puzzle.bank}
    instructions = style.say("bank_instructions" if puzzle.bank else "instructions")
    return View(
        title=style.say("title"),
        instructions=instructions,
        how_to=instructions,
        parts=present(
            bank_of(banked.values(), style.say("word_bank"), lowercase=True),
            Text(heading, "heading") if heading else None,
            Passage(paragraphs[bool(heading) :]),
        ),
    )


KIND = Kind[ClozeOptions, Cloze](
    folder="kinds/cloze",
    options=ClozeOptions,
    puzzle=Cloze,
    make=_make,
    faults=lambda puzzles, known: (),  # only a reader can judge what else would fit a sentence
    view=_view,
    series=_series,
    is_in_order=lambda options: True,
    example="passage.txt cloze.pdf --difficulty easy",
)
