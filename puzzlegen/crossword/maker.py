"""From words to a finished crossword."""

from dataclasses import replace

from puzzlegen.crossword.hints import reveal, with_first_letters, with_hints
from puzzlegen.crossword.layout import Attempt, Layout, Placement
from puzzlegen.crossword.model import Crossword, Entry
from puzzlegen.crossword.options import Options
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.limits import MOST_WORDS
from puzzlegen.progress import Progress, silent
from puzzlegen.seeds import random_stream
from puzzlegen.text import quoted, tidy
from puzzlegen.words import Dictionary, Screen, Word, english, hides_rude
from puzzlegen.words.clues import has_meaning
from puzzlegen.words.listed import Listed, as_words
from puzzlegen.words.scramble import scramble
from puzzlegen.words.word import Skipped, for_a_grid


def generate(
    words: Listed,
    options: Options | None = None,
    *,
    seed: int,
    dictionary: Dictionary | None = None,
    screen: Screen = hides_rude,
    progress: Progress = silent,
) -> Crossword:
    """A crossword with one answer among these words and the dictionary's, English by default.

    `screen` says which scrambles to avoid. The same arguments give the same puzzle.
    """
    dictionary = english() if dictionary is None else dictionary
    maker = Maker(words, options or Options(), dictionary, screen)
    return maker.make(seed, progress)


class Maker:
    """Makes crosswords from one list."""

    def __init__(
        self,
        words: Listed,
        options: Options,
        dictionary: Dictionary,
        screen: Screen = hides_rude,
    ) -> None:
        self.options, self._dictionary, self._screen = options, dictionary, screen
        usable, self._unusable = for_a_grid(list(map(_checked, as_words(words))))
        self._words = {word.answer: word for word in usable}
        self._listed = Dictionary(self._words)
        self.pool = [word for word in self._words if len(word) <= options.longest_word]
        if not self.pool:
            raise PuzzlegenError("there is no word that fits the board.")
        if len(self._words) > MOST_WORDS and not options.pick:
            raise PuzzlegenError(f"a crossword takes at most {MOST_WORDS} words. Pick from them.")

    def make(self, seed: int, progress: Progress = silent) -> Crossword:
        return self.finish(self.lay_out(seed, progress), seed)

    def lay_out(self, seed: int, progress: Progress = silent, grids: int = 1) -> Attempt:
        """A board that is chosen for the words has room for this many different `grids`."""
        # This loads NumPy, which reading or printing a saved puzzle has no need of.
        from puzzlegen.crossword.fitting import lay_out

        if self.options.pick:
            pool = random_stream(seed, "pick").sample(self.pool, len(self.pool))
            return lay_out(pool, self.options, seed, progress, grids)
        attempt = lay_out(self.pool, self.options, seed, progress, grids)
        return attempt._replace(wanted=list(self._words))

    def finish(self, attempt: Attempt, seed: int, level: Difficulty = "hard") -> Crossword:
        """Give the layout its clues and its starter letters, and the help that a level adds."""
        (wanted, layout), options = attempt, self.options
        unplaced = (self._skipped(word, layout) for word in wanted if word not in layout.words)
        wants_bank = options.bank or (level == "easy" and len(layout) > 1)
        puzzle = Crossword(
            *layout.size,
            entries=tuple(self._entry(placement, seed) for placement in layout.placements),
            skipped=(*unplaced, *(() if options.pick else self._unusable)),
            has_bank=wants_bank and options.clues != "bank",
        )
        if options.first_letters or level != "hard":
            puzzle = with_first_letters(puzzle)
        if options.hints:
            placed = set(layout.words)
            others = (word for word in self._words.values() if word.answer not in placed)
            puzzle = with_hints(puzzle, self._dictionary, self._listed, others)
        return reveal(puzzle, options.reveal, random_stream(seed, "reveal"))

    def _entry(self, placement: Placement, seed: int) -> Entry:
        answer, column, row, direction = placement
        word = self._words[answer]
        entry = Entry.of(word, clue="", column=column, row=row, direction=direction, style="bank")
        if self.options.clues == "bank":
            return entry
        if has_meaning(word) and self.options.clues != "anagram":
            return replace(entry, clue=word.clue, style="written")
        rng = random_stream(seed, "scramble", answer)
        clue = scramble(
            answer, listed=self._listed, known=self._dictionary, screen=self._screen, rng=rng
        )
        return replace(entry, clue=clue, style="anagram")

    def _skipped(self, answer: str, layout: Layout) -> Skipped:
        word, reason = self._words[answer], "no legal place is left for it"
        if len(answer) > self.options.longest_word:
            reason = "it is longer than the board"
        elif set(answer).isdisjoint("".join(layout.words)):
            reason = "it shares no letter with the board"
        return Skipped.of(word, reason)


def _checked(word: Word) -> Word:
    answer = tidy(word.answer).upper()
    # The reader lets digits through only when it is asked to, and it alone fills `written`.
    if not (answer.isalnum() if word.written else answer.isalpha() and len(answer) > 1):
        raise PuzzlegenError(f"{quoted(word.answer)} is not a word of two or more letters.")
    return replace(word, answer=answer, clue=tidy(word.clue))
