"""Which of a puzzle's words its key shows."""

from puzzlegen.match.sheet import MatchPuzzle, rarity
from puzzlegen.words import english
from puzzlegen.words.school import is_unsuitable, school_words

_NO_EXAMPLE = "–"


class KeyWords:
    """An example for each row, and the words that may be listed, with the commonest first.

    A file from an older release has every common word of the shipped dictionary, whatever its
    subject, so only our school words are taken from it. A user's own words all stand.
    """

    def __init__(self, puzzle: MatchPuzzle) -> None:
        self._pattern, self._total = puzzle.pattern, len(set(puzzle.words))
        words = set(puzzle.words)
        ours = {word for word in school_words(english()) if puzzle.pattern in word}
        is_from_our_dictionary = len(ours) > 1 and ours <= words

        def order(word: str) -> tuple[float, int, str]:
            # MENTIONS and MENTIONING say little to one who has read MENTION.
            is_echo = not words.isdisjoint([word[:-1], word[:-2], word[:-3], word[:-3] + "E"])
            return rarity(word) + 1.5 * is_echo, len(word), word

        self.commonest = sorted(ours if is_from_our_dictionary else words, key=order)
        self.examples = list(puzzle.examples)
        for row, word in enumerate(puzzle.examples):
            if is_from_our_dictionary and is_unsuitable(word):
                self.examples[row] = self._another_like(word)

    def listing(self, count: int) -> tuple[list[str], int]:
        """The commonest words in alphabetical order, and how many more there are."""
        shown = sorted(self.commonest[:count])
        return shown, self._total - len(shown)

    def _another_like(self, word: str) -> str:
        shape = len(word), word.index(self._pattern)
        alike = (x for x in self.commonest if (len(x), x.index(self._pattern)) == shape)
        return next((x for x in alike if x not in self.examples), _NO_EXAMPLE)
