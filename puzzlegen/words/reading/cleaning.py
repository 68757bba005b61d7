"""Taking off what stands around an answer or a clue: numbers, bullets, quotes and notes."""

import re

from puzzlegen.text import tidy

_BULLETS = "•·◦▪‣●○■□☐✓➢►\uf0a7\uf0b7"  # the last two are Word's, as they are pasted
MARKER = re.compile(
    rf"""(?: [{_BULLETS}] | [-*+–—>](?=\s) | -(?=[^\W\d])
          | [(\[\#]?\d{{1,5}} (?: \s?[.):\]-]{{1,2}}(?!\d) | \s[–—] | (?=\s) )
          | \(?(?:[a-zA-Z]|[ivx]{{2,4}})[.)](?=\s)
         ) \s* (?:\[[ xX]\]\s+)?""",
    re.VERBOSE,
)
INNER_MARKER = re.compile(rf"[\s,;](?:\(?\d{{1,5}}[.)](?!\d)|[{_BULLETS}])")
_WRAPPING = '*_`"“”„«»'
_NOTE = re.compile(r"(?: ?\([^()]*\)| ?\[[^\[\]]*\]| /[^/]*/)+$")
_LONGEST_ANSWER = 80
_LONGEST_PHRASE = 4
_ANSWER = re.compile(r"[^\W\d_]+(?:[ '’‐‑-]+[^\W\d_]+)*")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def without_marker(text: str) -> str:
    marker = MARKER.match(text)
    return text[marker.end() :] if marker and marker.end() < len(text) else text


def unwrapped(text: str) -> str:
    """The text without quotes or Markdown emphasis around it."""
    bare = text.strip(_WRAPPING)
    return (bare[1:-1] if bare[:1] in "'‘" and bare[-1:] in "'’" else bare) or text


def clean_answer(cell: str) -> str:
    """As in `1. **cat** (n.):`, which gives `cat`."""
    if cell.isalpha() or len(cell) > _LONGEST_ANSWER:
        return cell
    text = tidy(cell)
    if not re.match(r"\d+ ", text):  # the number in "7 dwarfs" belongs to the answer
        text = without_marker(text)
    text = unwrapped(text.rstrip(":,;. "))
    return unwrapped(_NOTE.sub("", text).strip(" ¿?¡!:")) or cell


def clean_clue(cell: str) -> str:
    return _UNPRINTABLE.sub("", tidy(cell))


def answer_words(cell: str) -> int:
    """The number of words in a cell that could be an answer, and 0 for any other cell."""
    text = clean_answer(cell)
    if not 1 < len(text) <= _LONGEST_ANSWER or not _ANSWER.fullmatch(tidy(text)):
        return 0
    length = len(text.split())
    is_sentence = length > 1 and cell.endswith((".", "?"))
    return 0 if is_sentence or length > _LONGEST_PHRASE else length


def letter_case(text: str) -> str:
    return "upper" if text.isupper() else "title" if text[:1].isupper() else "lower"
