"""Taking off what stands around an answer or a clue: numbers, bullets, quotes and markup."""

import re
from functools import lru_cache

from puzzlegen.text import tidy
from puzzlegen.words.documents.markup import without_markup
from puzzlegen.words.written import parts_of

LONGEST_ANSWER = 200  # characters, with its notes and alternatives
_LONGEST_PHRASE = 4  # words
_BULLETS = "•·◦▪‣●○■□☐✓✔☑✅➢►➡👉🔹🔸\uf0a7\uf0b7"  # the last two are Word's, as they are pasted
MARKER = re.compile(
    rf"""(?: [{_BULLETS}]\ufe0f? | [-*+–—>](?=\s) | -(?=[^\W\d])
          | [(\[\#]?\d{{1,5}} (?: \s?[.):\]-]{{1,2}}(?!\d) | \s[–—] | (?=\s) )
          | \(?(?:[a-zA-Z]|[ivx]{{2,4}})[.)](?=\s)
         ) \s* (?:\[[ xX]\]\s+)?""",
    re.VERBOSE,
)
INNER_MARKER = re.compile(rf"[\s,;](?:\(?\d{{1,5}}[.)](?!\d)|[{_BULLETS}])")
_WRAPPING = '*_`"“”„«»'
_ANSWER = re.compile(r"(?=\d*[^\W\d_])[^\W_]+(?:(?:[ '’‐‑-]|[.'’] | & )[^\W\d_][^\W_]*)*")
_DEFINITE = re.compile(r"^(?:to|the|der|die|das|el|la|los|las|les?|il|lo|het) (?=\w+$)")


def without_marker(text: str) -> str:
    marker = MARKER.match(text)
    return text[marker.end() :] if marker and marker.end() < len(text) else text


def unwrapped(text: str) -> str:
    """The text without quotes or Markdown emphasis around it."""
    bare = text.strip(_WRAPPING)
    return (bare[1:-1] if bare[:1] in "'‘" and bare[-1:] in "'’" else bare) or text


def clean_text(cell: str) -> str:
    """Without markup, or the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return cell and without_markup(re.sub(r"^'(?='*[-=+@])", "", cell)).strip()


def clean_answer(cell: str) -> str:
    """As in `1. **cat** (n.):`, which gives `cat (n.)`."""
    if cell.isalpha() or len(cell) > LONGEST_ANSWER:
        return cell
    text = tidy(clean_text(cell))
    text = text if re.match(r"\d+ |-\w", text) else without_marker(text)  # 7 dwarfs, -ing
    text = unwrapped(re.sub(r"^(.+?)[ _]*_{3}$", r"\1", text).rstrip(":,;# ")).rstrip(":")
    return re.sub(r"^(\w{4,}|[a-z]{3})\.$|(?<=\w)\*(?= |$)", r"\1", text) or cell


def bare(cell: str) -> str:
    """Only the words of an answer."""
    return cell if cell.isalpha() else parts_of(clean_answer(cell)).written.strip(" ¿?¡!.…")


@lru_cache(maxsize=4096)
def answer_words(cell: str) -> int:
    """The number of words in a cell that could be an answer, and 0 for any other cell."""
    if cell.isalpha():
        return int(1 < len(cell) <= LONGEST_ANSWER)
    if len(cell) > LONGEST_ANSWER or len(text := bare(cell)) < 2 or not _ANSWER.fullmatch(text):
        return 0
    parts = parts_of(clean_answer(cell))
    length = len(_DEFINITE.sub("", text).split()) + bool(re.search("[/,;]", parts.whole))
    is_sentence = " " in text and re.search(r"[^.][.?]$", parts.whole)
    return 0 if is_sentence or length > _LONGEST_PHRASE else length


def letter_case(text: str) -> str:
    return "upper" if text.isupper() else "title" if text[:1].isupper() else "lower"
