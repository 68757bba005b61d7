"""One item of a word list."""

import re
import unicodedata
from dataclasses import dataclass, field

_GREEK_STRESS = re.compile("(?<=[Α-Ω])(\u0308?)\u0301")


@dataclass(frozen=True)
class Word:
    """`answer` has only the letters that get cells. `phrase` has the breaks too, if any.

    `written` is the word as its list has it, such as "l'élève". `article` is the start of it
    that was kept out of the cells, if any: "l'", or "das " with its space.
    """

    answer: str
    clue: str = ""
    phrase: str = ""
    written: str = field(default="", compare=False)
    article: str = field(default="", compare=False)
    note: str = field(default="", compare=False)  # such as "f" or "+ Akk.", without its brackets
    sentence: str = field(default="", compare=False)
    picture: str = field(default="", compare=False)  # an emoji, or a data: URL
    group: str = field(default="", compare=False)
    marked: tuple[int, ...] = field(default=(), compare=False)  # places in `written`: ba[dge]
    suggested: tuple[str, ...] = field(default=(), compare=False)  # the fields that we filled in

    @property
    def pattern(self) -> str:
        """The lengths of a phrase's parts, as in (3,5) or (1-3). A plain word has none."""
        if not self.phrase:
            return ""
        lengths = re.sub(r"[^ '-]+", lambda part: str(len(part[0])), self.phrase)
        return f"({lengths.replace(' ', ',')})"

    def printed(self, lowercase: bool = False) -> str:
        """The word in a bank, a list or a key: L'ÉLÈVE, or with `lowercase`, das Mädchen."""
        text = self.written or self.phrase or self.answer
        if lowercase:
            is_formula = any(map(str.isdigit, text))
            return text.lower() if text.isupper() and not is_formula else text
        capitals = (text.replace("ß", "ẞ") if "ẞ" in self.answer else text).upper()
        if not _GREEK_STRESS.search(unicodedata.normalize("NFD", self.answer)):
            # Greek in capitals is written without its stress marks.
            capitals = _GREEK_STRESS.sub(r"\1", unicodedata.normalize("NFD", capitals))
        return unicodedata.normalize("NFC", capitals)

    def letters(self, lowercase: bool = False) -> str:
        """One character for each cell. With `lowercase`, in the list's case: Maedchen, pH."""
        if not lowercase:
            return self.answer
        model = list(filter(str.isalnum, self.printed(lowercase)[len(self.article) :]))
        if len(model) != len(self.answer):  # a letter fills two cells
            model = [*(model or "a")[:1], *self.answer.lower()[1:]]
        return "".join(
            letter if letter.upper() == cell else cell if letter.isupper() else cell.lower()[0]
            for letter, cell in zip(model, self.answer, strict=False)
        )
