"""Which words exist, and how common each one is."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from pathlib import Path


class Level(IntEnum):
    """SCOWL's sizes. Each level holds the ones before it."""

    EVERYDAY = 20
    COMMON = 35
    KNOWN = 50
    VALID = 70


class Dictionary:
    """A set of upper-case words. Every word given to the constructor counts as common."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._shelves: dict[int, dict[str, int]] = {}
        self._known: dict[int, list[str]] = {}
        for word in map(str.upper, words):
            self._shelves.setdefault(len(word), {})[word] = Level.EVERYDAY

    def __contains__(self, word: str) -> bool:
        return word in self._shelf(len(word))

    def words(self, length: int | None = None, level: Level = Level.VALID) -> list[str]:
        """The words up to a level, of one length or of all, in alphabetical order."""
        lengths = self._lengths() if length is None else [length]
        return sorted(w for n in lengths for w, rank in self._shelf(n).items() if rank <= level)

    def has(self, word: str, level: Level) -> bool:
        """Whether the word is at this level or a more common one."""
        return self._shelf(len(word)).get(word, level + 1) <= level

    def anagrams(self, letters: str) -> list[str]:
        """The words that a well-read solver could make of all these letters."""
        if len(letters) not in self._known:
            self._known[len(letters)] = self.words(len(letters), Level.KNOWN)
        # Sifting by letters is far quicker than sorting every word for an index.
        likely = filter(set(letters).issuperset, self._known[len(letters)])
        return [word for word in likely if sorted(word) == sorted(letters)]

    def _lengths(self) -> list[int]:
        return list(self._shelves)

    def _shelf(self, length: int) -> dict[str, int]:
        return self._shelves.get(length, {})


class _English(Dictionary):
    """Reads each word length when it is first asked for. See scripts/build_dictionary.py."""

    def __init__(self) -> None:
        import io
        import zipfile

        super().__init__()
        packed = (Path(__file__).parent / "data" / "english.zip").read_bytes()
        self._archive = zipfile.ZipFile(io.BytesIO(packed))
        self._stored_lengths = [int(name) for name in self._archive.namelist()]

    def __reduce__(self) -> tuple[object, ...]:
        return english, ()  # a worker process opens its own copy

    def _lengths(self) -> list[int]:
        return self._stored_lengths

    def _shelf(self, length: int) -> dict[str, int]:
        if length not in self._shelves and length in self._stored_lengths:
            shelf: dict[str, int] = {}
            for line in self._archive.read(str(length)).decode("ascii").splitlines():
                level, *words = line.split()
                shelf.update(dict.fromkeys(words, int(level)))
            self._shelves[length] = shelf
        return super()._shelf(length)


@cache
def english() -> Dictionary:
    """The shipped dictionary, in American and British spellings."""
    return _English()
