"""A sheet of words with missing letters."""

from dataclasses import dataclass

from puzzlegen.words import Word


@dataclass(frozen=True)
class Entry:
    """`shown` is the answer with _ for each gap.

    `ruled_out` has the answers of the list that fit too, where nothing but naming them helps.
    """

    word: Word
    shown: str
    shows_clue: bool = False
    in_bank: bool = False
    ruled_out: tuple[str, ...] = ()


@dataclass(frozen=True)
class Missing:
    entries: tuple[Entry, ...]

    @property
    def words(self) -> list[Word]:
        return [entry.word for entry in self.entries]

    @property
    def bank(self) -> list[Word]:
        return [entry.word for entry in self.entries if entry.in_bank]

    def ruled_out(self, entry: Entry) -> list[Word]:
        return [word for word in self.words if word.answer in entry.ruled_out]
