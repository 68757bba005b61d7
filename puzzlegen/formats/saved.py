"""A puzzle is a frozen dataclass, whose fields are its saved form. docs/file-formats.md has them.

A field's metadata may give pydantic's `alias` and limits. A puzzle or one of its words may have
`checked(notify)`, which gives it back after loading, or raises ValueError to say what is wrong.
"""

import json
import re
from dataclasses import fields, is_dataclass, replace
from functools import cache
from itertools import product
from typing import Annotated, Any, TypeVar, cast
from unicodedata import normalize

from pydantic import AfterValidator, Field, TypeAdapter

from puzzlegen.limits import LONGEST_WORD, MOST_WORDS
from puzzlegen.notices import Notice, Notify
from puzzlegen.text import quoted, tidy
from puzzlegen.words.languages import language, language_codes
from puzzlegen.words.word import Word, with_words

T = TypeVar("T")

_LONGEST_TEXT, _LONGEST_WRITTEN = 100_000, 4 * LONGEST_WORD
_PICTURE = re.compile(r"[^\s/]{0,16}")  # an emoji, or the name of one of the file's images


def capitals(text: str) -> str:
    return text.replace("ß", "ẞ").upper()


def _letters(text: str) -> str:
    if not text.isalnum() or len(text) > LONGEST_WORD:
        raise ValueError(f"{quoted(text)} should be letters only, or letters and digits")
    return capitals(text)


Letters = Annotated[str, AfterValidator(_letters)]
Words = Annotated[tuple[T, ...], Field(min_length=1, max_length=MOST_WORDS)]


def saved(value: Any) -> Any:
    """As JSON's values."""
    if is_dataclass(value):
        own = ((each, getattr(value, each.name)) for each in fields(value))
        kept = ((x, held) for x, held in own if held or not x.metadata.get("sparse"))
        return {x.metadata.get("alias", x.name): saved(held) for x, held in kept}
    if hasattr(value, "_asdict"):
        return value._asdict()
    return list(map(saved, value)) if isinstance(value, tuple) else value


def restored(sort: type[T], content: object, notify: Notify) -> T:
    """Unknown keys are ignored, so that a file from a later release may still open."""

    def checked(value: Any) -> Any:
        return value.checked(notify) if hasattr(value, "checked") else value

    puzzle = _adapter(cast(type, sort)).validate_json(json.dumps(_tidied(content)), strict=True)
    return cast(T, checked(with_words(puzzle, lambda word: checked(_sound(word, notify)))))


@cache
def _adapter(sort: Any) -> TypeAdapter[Any]:
    return TypeAdapter(sort)


def _tidied(content: object, key: str = "") -> object:
    match content:
        case dict():
            return {name: _tidied(each, name) for name, each in content.items()}
        case list():
            return [_tidied(each, key) for each in content]
        case str() if len(content) > _LONGEST_TEXT:
            raise ValueError(f"its {quoted(key)} is over {_LONGEST_TEXT:,} characters long")
        case str() if key == "skipped":  # a word with no reason
            return {"word": tidy(content)}
        case str():
            return tidy(content) + " " * (key == "article" and content.endswith(" "))
    return content


def _sound(word: Word, notify: Notify) -> Word:
    """The word, without its written form if an edit of the answer has left that behind."""
    word = replace(word, answer=_letters(word.answer), phrase=capitals(word.phrase))
    if word.phrase and re.sub("(?<=[^ '-])[ '-](?=[^ '-])", "", word.phrase) != word.answer:
        raise ValueError(f"the phrase {quoted(word.phrase)} does not spell {word.answer}")
    if len(word.written) > _LONGEST_WRITTEN or not word.written[:-1].startswith(word.article):
        raise ValueError(f"{quoted(word.written)} is not its article and then a word")
    if not _PICTURE.fullmatch(word.picture):
        raise ValueError(f"the picture of {word.answer} is neither an emoji nor one of the images")
    text = normalize("NFKC", word.written.removeprefix(word.article))
    rules = product(map(language, ("en", *language_codes())), (False, True))
    forms = (each.spell(text, keep_accents=kept) for each, kept in rules)
    if not text or any("".join(filter(str.isalnum, form)) == word.answer for form in forms):
        return word
    message = "{written} does not spell {answer}, so it is not printed."
    notify(Notice("stale-spelling", message, written=quoted(word.written), answer=word.answer))
    return replace(word, written="", article="", marked=())
