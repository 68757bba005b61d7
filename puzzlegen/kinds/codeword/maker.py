"""From the options to one codeword after another."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Annotated

from pydantic import AfterValidator

from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.filling.ciphers import Cipher, whole
from puzzlegen.filling.grids import Setter
from puzzlegen.filling.patterns import LARGEST, SHORTEST_WORD, Rows, odd_size, words_in
from puzzlegen.filling.vocabulary import LAST_RANK, choices, english_ranks, english_stem
from puzzlegen.kinds.codeword.puzzle import Codeword
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.declaring import option
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.options.shared import count_option
from puzzlegen.seeds import random_stream
from puzzlegen.words import Dictionary, english, is_rude, language
from puzzlegen.words.school import is_unsuitable, school_words
from puzzlegen.words.sources import game_dictionary, is_foreign

_GIVEN: dict[Difficulty, int] = {"easy": 4, "medium": 3, "hard": 2}
_DRAWS = 12  # of given letters, for each grid
_LEAST_SQUARES = 2  # that a given letter fills
_MOST_WORDS = 40_000  # to fill from
_SELDOM = 1 / 500  # of the words: a letter that fewer have is only in borrowed ones


class CodewordOptions(PuzzleOptions):
    size: Annotated[int, AfterValidator(odd_size)] = option(
        13,
        "Grid size",
        "11, 13 or 15 squares a side.",
        metavar="N",
        is_main=True,
        ge=11,
        le=LARGEST,
    )
    count: int | None = count_option("How many puzzles: one, unless you say.")
    difficulty: Difficulty = option(
        "medium",
        "Difficulty",
        "Easy is solved a word at a time, medium by comparing words, and hard by trial.",
        is_main=True,
    )


class Codewords:
    """No two have the same words, and a word comes again only where it must."""

    def __init__(
        self, options: CodewordOptions, seed: int, earlier: Sequence[Codeword], notify: Notify
    ) -> None:
        self._options, self._known = options, game_dictionary(options.dictionary, options.lang)
        self._stem = str if is_foreign(options.lang) else english_stem
        self._ranks = _ranks(self._known, options, random_stream(seed, "words"))
        having = Counter(letter for word in self._ranks for letter in set(word))
        least = len(self._ranks) * _SELDOM if is_foreign(options.lang) else 1
        usual = (x for x in language(options.lang or "en").alphabet if having[x] >= least)
        self._letters = "".join(sorted(usual, key=having.__getitem__))  # the rare ones first
        lacking = sorted(set(language("en").alphabet) - having.keys())
        if lacking and not is_foreign(options.lang):
            said = "a codeword needs every letter, but no word of {--dictionary} has {letters}."
            raise PuzzlegenError(Notice("lacking-letters", said, letters=lacking))
        self._seen = {frozenset(puzzle.words) for puzzle in earlier}
        self._uses = Counter(word for puzzle in earlier for word in puzzle.words)
        self._streams = (random_stream(seed, options.difficulty, number) for number in count())

    def __iter__(self) -> Iterator[Codeword]:
        return self

    def __next__(self) -> Codeword:
        rng = next(self._streams)
        for ranks, steps in choices(self._ranks, self._uses):
            setter = Setter(self._options.size, ranks, self._stem, rng)
            for rows in setter.pangrams(self._letters, steps):
                words = words_in(rows)
                if frozenset(words) not in self._seen and (puzzle := self._coded(rows, rng)):
                    self._seen.add(frozenset(words))
                    self._uses.update(words)
                    return puzzle
        said = "found no {level} codeword. Try another {--size} or {--difficulty}, or more words."
        raise PuzzlegenError(Notice("no-grid", said, level=self._options.difficulty))

    def _coded(self, rows: Rows, rng: random.Random) -> Codeword | None:
        """With given letters that leave one solution, at just the level that was asked for."""
        cipher, level = Cipher(words_in(rows), whole(self._known)), self._options.difficulty
        useful = [x for x in cipher.letters if "".join(rows).count(x) >= _LEAST_SQUARES]
        for _ in range(_DRAWS):
            given = sorted(rng.sample(useful, _GIVEN[level]))
            if cipher.difficulty(given) == level and not cipher.doubtful(given):
                numbers = rng.sample(range(1, len(cipher.letters) + 1), len(cipher.letters))
                pairs = zip(cipher.letters, numbers, strict=True)
                return Codeword(tuple(rows), dict(pairs), tuple(given))
        return None


def _ranks(known: Dictionary, options: CodewordOptions, rng: random.Random) -> Mapping[str, int]:
    """A grid of plurals is a dull one, so they come last."""
    if known is not english():
        alphabet = set(language(options.lang or "en").alphabet)
        words = [x for n in range(SHORTEST_WORD, options.size + 1) for x in known.words(n)]
        words = rng.sample(words, min(len(words), _MOST_WORDS))
        screen = is_rude if is_foreign(options.lang) else is_unsuitable
        return {word: 0 for word in words if alphabet.issuperset(word) and not screen(word)}
    words = [word for word in school_words(known) if len(word) >= SHORTEST_WORD]
    plurals = (word for word in words if word.endswith("S") and word[:-1] in known)
    level: Difficulty = "easy" if options.difficulty == "easy" else "medium"
    return english_ranks(words, level) | dict.fromkeys(plurals, LAST_RANK)
