"""Between a document and her list. Each kind knows its own puzzles' words."""

from dataclasses import replace

from puzzlegen.document import Document
from puzzlegen.kinds import kind_named
from puzzlegen.publishing.saved import faults
from puzzlegen.web.tasks.form import Form, ListRow
from puzzlegen.words import Word, language
from puzzlegen.words.listed import as_listed

_MEANING = ("clue", "sentence", "picture")


def words_in(document: Document) -> list[Word]:
    """The list that the puzzles were made of, as far as they show it."""
    words: dict[str, Word] = {}
    for sheet in document.sheets:
        for word in (x for puzzle in sheet.puzzles for x in kind_named(sheet.kind).words(puzzle)):
            written = word.printed(lowercase=True)
            known = words.setdefault(written, replace(word, written=written))
            filled = {name: getattr(known, name) or getattr(word, name) for name in _MEANING}
            words[written] = replace(known, **filled)
    return list(words.values())


def entry_of(word: Word) -> ListRow:
    meaning = {name: getattr(word, name) for name in _MEANING}
    return ListRow(text=as_listed(word), group=word.group, **meaning)


def spelling_of(words: list[Word], lang: str | None) -> dict[str, bool]:
    """The options under which the words get these cells, where the words show it."""
    spell = language(lang or "en").spell
    shown = {
        "keep_accents": any(spell(x.answer, keep_accents=False) != x.answer for x in words),
        "drop_articles": any(word.article for word in words),
        "digits": any(letter.isdigit() for word in words for letter in word.answer),
    }
    return {name: True for name, is_shown in shown.items() if is_shown}


def reworded(document: Document, before: Form, after: Form, *, is_final: bool) -> Document | None:
    """The same puzzles with the edited meanings, or None if they have to be made again.

    To add a clue or take one away may change what a sheet shows. Making it again from its seed
    settles that, and keeps the grid, unless it `is_final`: it was opened, and has no such seed.
    """
    old, new = before.words(), after.words()
    spellings = [word.written for word in new]
    if spellings != [word.written for word in old]:
        return None
    edited = []
    for was, now in zip(old, new, strict=True):
        for name in _MEANING:
            had, has = getattr(was, name), getattr(now, name)
            if had == has:
                continue
            if not (has and (had or is_final)) or spellings.count(now.written) > 1:
                return None
            edited.append(now)
    sheets = tuple(
        replace(x, puzzles=tuple(kind_named(x.kind).reworded(each, edited) for each in x.puzzles))
        for x in document.sheets
    )
    document = replace(document, sheets=sheets)
    is_unfair = not is_final and any(faults(document, after.request.options.known_words()))
    return None if is_unfair else document
