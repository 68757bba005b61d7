"""One item of a word list."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Word:
    """`answer` has only the letters that get cells. `phrase` has the breaks too, if any."""

    answer: str
    clue: str = ""
    phrase: str = ""

    @property
    def pattern(self) -> str:
        """The lengths of a phrase's parts, as in (3,5) or (1-3). A plain word has none."""
        if not self.phrase:
            return ""
        lengths = re.sub(r"[^ '-]+", lambda part: str(len(part[0])), self.phrase)
        return f"({lengths.replace(' ', ',')})"
