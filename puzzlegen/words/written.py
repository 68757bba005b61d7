"""What a teacher may write in and around one word: `la mer (f) 🌊`, `ba[dge]`, `groß / riesig`."""

import re
from typing import NamedTuple

from puzzlegen.text import tidy
from puzzlegen.words.languages import is_article

_PICTOGRAPH = (
    "[\U0001f000-\U0001faff\u231a-\u23fa\u2600-\u260f\u2614-\u2712\u2728-\u2767\u2b05-\u2b55]"
)
EMOJI = f"{_PICTOGRAPH}(?:{_PICTOGRAPH}|[\ufe0f\u200d\U000e0020-\U000e007f])*+"
IMAGE_FILE = re.compile(r"(?i).{1,250}\.(?:png|jpe?g|gif|webp|bmp|tiff?)")
# "Thanks, dear" is a phrase, where "Hof, Höfe", "Tür, die" and "big, large" are forms.
REPLY = re.compile(
    r"(?:[^\W\d_a-z][^,/;]*|(?i:yes|no|oui|non|ja|nein|sí|sì|sim|não|nee|nej|tak|nie|да|нет)),"
    r" (?!d(?:er|ie|as)$)[a-zа-я][^,/;]{2,}$"
)
_NOTE = re.compile(
    r"\(([^()]*)\)| ((?:[mfnv]|pl|ad[jv])\.(?: ?pl\.)?|(?:q[nc]|sb|sth)\b[\w./]*)$"
    r"|(?<= )\[[^\[\]]*\](?!\w)| /[^/ ][^/]*/$"  # a pronunciation would give the word away
)
_ENDING = re.compile(r", ?([-¨]\S*|\w{1,2}|d(?:er|ie|as))")  # die Tür, -en
_MARKED = re.compile(r"\[([^\W\d_]+(?:['’][^\W\d_]*)?|['’]\w*)\]")
_SEPARABLE = re.compile(
    r"^(ab|an|auf|aus|ein|fern|her|hin|los|mit|nach|um|vor|weg|zu|zurück)/ ?(?=\w{3,}n$)"
    r"|(?<=\w)[|·](?=\w)"
)


class Parts(NamedTuple):
    written: str
    note: str
    marked: tuple[int, ...]
    picture: str
    whole: str  # with the other forms that were given


def parts_of(text: str, *, has_forms: bool = True) -> Parts:
    """Without `has_forms`, a slash or a bracket within a word is left for the caller to refuse."""
    picture, notes = emoji_in(text), []
    text = tidy(re.sub(EMOJI, " ", text)) or text
    if (has_forms or " (" in text) and (rest := tidy(_NOTE.sub("", text))):
        found = map("".join, _NOTE.findall(text))
        text, notes = rest, [note.strip() for note in found if re.search(r"[^\d ,-]", note)]
    first = _first_form(text) if has_forms else text
    if text.startswith(first) and (ending := _ENDING.fullmatch(text, len(first))):
        text, notes = first, [*notes, ending[1]]
    written, marked = "", list[int]()
    for index, piece in enumerate(_MARKED.split(first)):
        marked += range(len(written), len(written) + len(piece) * (index % 2))
        written += piece
    return Parts(written, ", ".join(notes), tuple(marked), picture, _MARKED.sub(r"\1", text))


def emoji_in(text: str) -> str:
    return found[0] if not text.isascii() and (found := re.search(EMOJI, text)) else ""


def is_picture(text: str) -> bool:
    return text == emoji_in(text) != "" or bool(IMAGE_FILE.fullmatch(text))


def ends_sentence(text: str) -> bool:
    return bool(re.search(r"[^\s.][.?!]+[\"'”’»)]?$", text[-8:]))


def _first_form(text: str) -> str:
    """Of `groß / riesig`, `die Schule, -n` or `el/la estudiante`, the first. `an|rufen` is one."""
    shared = re.match(r"(\w+) ?/ ?(\w+) (?=\w)", text)
    if shared and is_article(shared[1]) and is_article(shared[2]):
        text = f"{shared[1]} {text[shared.end() :]}"
    first, *others = re.split(r" ?[/,;] ?| \| ", _SEPARABLE.sub(r"\1", text))
    runs_on = any(other.count(" ") > first.count(" ") + 1 for other in others)
    is_whole = ends_sentence(text) or runs_on or REPLY.match(text) or '"' in text
    return text if is_whole or not first else first
