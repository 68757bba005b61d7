"""From lines of text to cryptograms."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.saved import capitals
from puzzlegen.kind import Order, Plan, Series
from puzzlegen.kinds.cryptogram.puzzle import LONGEST_TEXT, Cryptogram, cipher_of
from puzzlegen.kinds.cryptogram.quotes import Quote, quotes_in
from puzzlegen.kinds.runs import taken
from puzzlegen.limits import check_puzzle_count
from puzzlegen.notices import Notice, Notify
from puzzlegen.options import WORDS
from puzzlegen.options.declaring import option
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.options.shared import count_option
from puzzlegen.seeds import random_stream
from puzzlegen.source import Source
from puzzlegen.text import counted, quoted
from puzzlegen.words import Word, hides_rude, language
from puzzlegen.words.passages import ready_file
from puzzlegen.words.sources import game_dictionary

_SHORT_FILE, _A_PAGEFUL = 30, 4  # lines
_FEWEST_HIDDEN = 3  # different letters
_LONGEST_WORD = 25
_MOST_NAMED = 10
_LEVELS: list[Difficulty] = ["easy", "medium", "hard"]
_SHUFFLES = 2_000


class CryptogramOptions(PuzzleOptions):
    passage: Source | None = option(
        None,
        "Quotations",
        "One a line, with any author after a dash or a tab; or list:facts.",
        metavar="QUOTES",
        group=WORDS,
    )
    count: int | None = count_option(f"How many lines to draw: all, of up to {_SHORT_FILE}.")
    difficulty: Difficulty = option(
        "hard",
        "Difficulty",
        "Hard gives only the letters that one reading needs. The others give more.",
        is_main=True,
    )


def make(order: Order[CryptogramOptions], context: Context) -> list[list[Cryptogram]]:
    """A class has the same lines, each pupil in a cipher of their own."""
    maker, count = _Maker(order.options, order.seed, context.notify), order.options.count
    lines = len(maker.quotes)
    wanted = count or (lines if lines <= _SHORT_FILE else _A_PAGEFUL)
    check_puzzle_count(min(wanted, lines) * order.copies)
    quotes = maker.quotes if wanted >= lines else maker.shuffled()
    levels = order.each_level()
    first = taken(maker.puzzles(quotes, levels[0]), wanted, context)
    if not first:
        raise PuzzlegenError(f"{maker.name} has no line that makes a cryptogram.")
    if count and len(first) < count:
        said = "The lines ran out, so there are {made} of the {count} puzzles."
        context.notify(Notice("lines-ran-out", said, made=len(first), count=count))
    elif not count and wanted < lines:
        said = "Drew {made} of the {lines:,} lines. {--count} takes more."
        context.notify(Notice("lines-drawn", said, made=len(first), lines=lines))
    by_level = {x: [maker.at_level(y, x) for y in first] for x in set(levels) - {levels[0]}}
    return [
        [maker.enciphered(puzzle, sheet) for puzzle in by_level.get(level, first)]
        for sheet, level in enumerate(levels)
    ]


def plan(series: Series[CryptogramOptions, Cryptogram], notify: Notify) -> Plan[Cryptogram]:
    if not (count := series.count):
        return Plan(0, lambda context: [])
    maker, used = _Maker(series.options, series.seed, notify), {x.text for x in series.earlier}
    quotes = [quote for quote in maker.shuffled() if quote.text not in used]

    def check(found: int) -> None:
        if found < count:
            lines = counted(found, "unused line")
            raise PuzzlegenError(f"{maker.name} has {lines}, for {counted(count, 'puzzle')}.")

    def make(context: Context) -> list[Cryptogram]:
        made = taken(maker.puzzles(quotes, series.options.difficulty), count, context)
        check(len(made))
        return [maker.enciphered(puzzle, 0) for puzzle in made]

    check(len(quotes))
    return Plan(count, make)


def stock(options: CryptogramOptions) -> list[Word]:
    """Each line stands as one answer, with its author as its note."""
    quotes = quotes_in(options.passage, options.lang, options.encoding) if options.passage else []
    return [Word(quote.text, note=quote.author) for quote in quotes]


class _Maker:
    def __init__(self, options: CryptogramOptions, seed: int, notify: Notify) -> None:
        file = options.passage or ready_file("list:facts")
        self.name, self._seed, self._notify, self._refused = file.name, seed, notify, 0
        self._language = language(options.lang or "en")
        self._known = game_dictionary(options.dictionary, options.lang)
        by_letters: dict[str, Quote] = {}
        for quote in quotes_in(file, options.lang, options.encoding):
            spelt = self._language.spell(quote.text)
            if reason := self._unfit(quote, spelt):
                self._refuse(quote, reason)
            elif by_letters.setdefault("".join(filter(str.isalpha, spelt)), quote) != quote:
                self._refuse(quote, "an earlier line says the same")
        self.quotes = list(by_letters.values())

    def shuffled(self) -> list[Quote]:
        return random_stream(self._seed, "lines").sample(self.quotes, len(self.quotes))

    def puzzles(self, quotes: Sequence[Quote], level: Difficulty) -> Iterator[Cryptogram]:
        """Still without their ciphers."""
        for quote in quotes:
            spelt = self._language.spell(quote.text)
            own = spelt * (spelt != capitals(quote.text))
            puzzle = self.at_level(Cryptogram(quote.text, {}, (), quote.author, own), level)
            if set(filter(str.isalpha, spelt)) - set(puzzle.given):
                yield puzzle
            else:
                self._refuse(quote, "one reading would need all its letters given")

    def at_level(self, puzzle: Cryptogram, level: Difficulty) -> Cryptogram:
        """The fewest letters for one reading, and then those that bring it down to the level."""
        cipher, uses = cipher_of(puzzle.letters, self._known), Counter(puzzle.letters)
        given: list[str] = []
        while doubtful := cipher.doubtful(given):
            given.append(max(doubtful, key=uses.__getitem__))
        for letter in list(given):  # later letters make some of the earlier ones needless
            if not cipher.doubtful(others := [x for x in given if x != letter]):
                given = others
        while _LEVELS.index(cipher.difficulty(given)) > _LEVELS.index(level):
            hidden = [x for x in cipher.letters if x not in given]
            if len(hidden) <= len(cipher.letters) / 2:
                break
            given.append(min(hidden, key=lambda x: (cipher.left_by([*given, x], level), -uses[x])))
        return replace(puzzle, given=tuple(sorted(given)))

    def enciphered(self, puzzle: Cryptogram, sheet: int) -> Cryptogram:
        rng = random_stream(self._seed, "cipher", sheet, puzzle.text)
        for _ in range(_SHUFFLES):
            cipher = _deranged(self._language.alphabet, rng)
            if not hides_rude(puzzle.letters.translate(str.maketrans(cipher))):
                break
        return replace(puzzle, cipher=cipher)

    def _unfit(self, quote: Quote, spelt: str) -> str:
        letters = set(filter(str.isalpha, spelt))
        if max(len(quote.text), len(quote.author)) > LONGEST_TEXT:
            return f"it has over {LONGEST_TEXT} characters"
        if foreign := sorted(letters.difference(self._language.alphabet)):
            return f"{quoted(foreign[0])} is not in the {self._language.name} alphabet"
        if len(letters) < _FEWEST_HIDDEN:
            return "it has too few letters"
        if max(map(len, spelt.split())) > _LONGEST_WORD:
            return f"it has a word of over {_LONGEST_WORD} letters"
        return ""

    def _refuse(self, quote: Quote, reason: str) -> None:
        self._refused += 1
        if self._refused <= _MOST_NAMED:
            said = "{name}, line {line}: left out {text}, as {reason}."
            fields = {"name": self.name, "line": quote.line, "text": quoted(quote.text)}
            self._notify(Notice("line-left-out", said, reason=reason, **fields))
        elif self._refused == _MOST_NAMED + 1:
            self._notify(Notice("line-left-out", "{name}: left out more lines.", name=self.name))


def _deranged(alphabet: str, rng: random.Random) -> dict[str, str]:
    while True:
        cipher = dict(zip(alphabet, rng.sample(alphabet, len(alphabet)), strict=True))
        if all(letter != printed for letter, printed in cipher.items()):
            return cipher
