"""Taking off what stands around an answer or a clue: numbers, bullets, quotes, notes and markup."""

import html
import re
from functools import lru_cache

from puzzlegen.text import tidy
from puzzlegen.words.reading.vocabulary import ends_sentence, is_article

LONGEST_ANSWER = 200  # characters, with its notes and alternatives
_LONGEST_PHRASE = 4  # words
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
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]| /[^/ ][^/]*/$")
_ANSWER = re.compile(r"(?=\d*[^\W\d_])[^\W_]+(?:[ '’‐‑-]+[^\W\d_][^\W_]*)*")
_DEFINITE = re.compile(r"^(?:to|the|der|die|das|el|la|los|las|les?|il|lo|het) (?=\w+$)")
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)(?: [^<>]*)?/?>", re.IGNORECASE)
_LONE_MARKUP = re.compile(r"<(?:br|hr) ?/?>|<img [^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)
_BLOCK_TAGS = ("div", "p", "li", "ul", "ol", "td")
_LINK = re.compile(r"\[([^\[\]]+)\]\([^() ]*[#/.][^() ]*\)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?|`)(\w[^*`]*)(?<! )\1(?!\*)")
_MAY_BE_MARKUP = re.compile(r"[<&*`\[]")
_ENTITY = re.compile(r"&#?\w{2,8};")


def without_marker(text: str) -> str:
    marker = MARKER.match(text)
    return text[marker.end() :] if marker and marker.end() < len(text) else text


def unwrapped(text: str) -> str:
    """The text without quotes or Markdown emphasis around it."""
    bare = text.strip(_WRAPPING)
    return (bare[1:-1] if bare[:1] in "'‘" and bare[-1:] in "'’" else bare) or text


def without_markup(text: str) -> str:
    """HTML and Markdown as plain text. A lone <b>, x<y, 2*3*4 and AT&T are no markup."""
    if not _MAY_BE_MARKUP.search(text):
        return text
    tags = {(closing, name.lower()) for closing, name in _TAG.findall(text)}

    def plain_text(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        return " " * (name in _BLOCK_TAGS) if {("", name), ("/", name)} <= tags else tag[0]

    text = _TAG.sub(plain_text, _LONE_MARKUP.sub(" ", text))
    text = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def clean_answer(cell: str) -> str:
    """As in `1. **cat** (n.):`, which gives `cat`."""
    if cell.isalpha() or len(cell) > LONGEST_ANSWER:
        return cell
    text = tidy(without_markup(cell))
    if not re.match(r"\d+ ", text):  # the number in "7 dwarfs" belongs to the answer
        text = without_marker(text)
    text = unwrapped(text.rstrip(":,;.… "))
    return unwrapped(tidy(_NOTE.sub("", text)).strip(" ¿?¡!:")) or cell


def first_form(text: str) -> str:
    """Of `groß / riesig`, `die Schule, -n` or `el/la estudiante`, the first. `an|rufen` is one."""
    shared = re.match(r"(\w+) ?/ ?(\w+) (?=\w)", text)
    if shared and is_article(shared[1]) and is_article(shared[2]):
        text = f"{shared[1]} {text[shared.end() :]}"
    first, *others = re.split(r" ?[/,;] ?| \| ", re.sub(r"(?<=\w)[|·](?=\w)", "", text))
    is_sentence = ends_sentence(text) or any(o.count(" ") > first.count(" ") + 1 for o in others)
    return text if is_sentence or not first or '"' in text else tidy(first)


@lru_cache(maxsize=4096)
def answer_words(cell: str) -> int:
    """The number of words in a cell that could be an answer, and 0 for any other cell."""
    if cell.isalpha():
        return int(1 < len(cell) <= LONGEST_ANSWER)
    text = clean_answer(cell)
    if not 1 < len(text) <= LONGEST_ANSWER or not _ANSWER.fullmatch(first := first_form(text)):
        return 0
    length = len(_DEFINITE.sub("", first).split()) + bool(re.search("[/,;]", text))
    is_sentence = " " in text and cell.endswith((".", "?")) and not cell.endswith("...")
    return 0 if is_sentence or length > _LONGEST_PHRASE else length


def letter_case(text: str) -> str:
    return "upper" if text.isupper() else "title" if text[:1].isupper() else "lower"
