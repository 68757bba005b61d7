"""Name each entry of the glossary, and each row of the ready lists, that breaks a rule.

    python -m scripts.check_glossary

Both are plain text, for anyone to edit. This holds them to the rules that code can check.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase

from puzzlegen.words import glossary, is_rude
from puzzlegen.words.glossary import Definition, meaning
from puzzlegen.words.ready import ReadyList, ready_lists

LONGEST_CLUE = 64  # without its note on spelling
SENTENCE_WORDS = range(5, 14)
FACT_LENGTHS = range(40, 91)
HEADWORD = re.compile(r"[A-Za-z]+(?:[' -][A-Za-z]+)*")
LINE = re.compile(rf"{HEADWORD.pattern}\|(?:=[a-z]+|(?:n|v|adj|adv|x)\|[^|]+\|[^|]+)")
EASY = glossary.FOLDER.parent / "school" / "easy.txt"

stem = cache(glossary.stem)


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower())


def gives_away(word: str, clue: str) -> bool:
    """Whether the clue holds the word, a word of its stem, or a compound of it."""
    word = word.lower()
    return any(
        stem(other.removesuffix("'s")) == stem(word)
        or (len(word) > 3 and (other.startswith(word) or other.endswith(word)))
        for other in words_of(clue)
    )


def clue_faults(word: str, clue: str) -> Iterator[str]:
    plain = re.sub(r" \(U[KS] spelling\)$", "", clue)
    if len(plain) > LONGEST_CLUE:
        yield "the clue is too long"
    if clue[0].islower() or clue != clue.strip():
        yield "the clue must begin with a capital, and have no space at its ends"
    if gives_away(word, plain):
        yield "the clue gives the word away"
    yield from rude_faults(clue)


def rude_faults(text: str) -> Iterator[str]:
    return (f"{word} is rude" for word in words_of(text) if is_rude(word.upper()))


def entry_faults(entry: Definition) -> Iterator[str]:
    yield from clue_faults(entry.word, entry.clue)
    yield from rude_faults(entry.sentence)
    if len(re.findall(rf"(?<![\w']){entry.word}(?![\w'])", entry.sentence, re.IGNORECASE)) != 1:
        yield "the sentence must hold the word once"
    if len(entry.sentence.split()) not in SENTENCE_WORDS:
        yield "the sentence is too short or too long"
    if not re.fullmatch(r'"?[A-Z].*[.?!]"?', entry.sentence):
        yield "the sentence needs a capital and a stop"


def form_faults() -> Iterator[str]:
    for letter in ascii_lowercase:
        lines = (glossary.FOLDER / f"{letter}.txt").read_text(encoding="utf-8").splitlines()
        for line in lines:
            if not LINE.fullmatch(line) or line[0].lower() != letter:
                yield f"{letter}.txt: not an entry for this file: {line}"
        words = [line.partition("|")[0] for line in lines]
        if words != sorted(set(words), key=lambda word: (word.lower(), word)):
            yield f"{letter}.txt: the words must be in order, once each"


def glossary_faults() -> Iterator[str]:
    first_with: dict[str, str] = {}
    for entry in glossary.entries():
        yield from (f"{entry.word}: {fault}" for fault in entry_faults(entry))
        first = first_with.setdefault(" ".join(re.findall(r"\w+", entry.clue.lower())), entry.word)
        if first != entry.word:
            yield f"{entry.word}: has the same clue as {first}"
    for (word, _), clue in glossary.other_senses().items():
        faults = clue_faults(word, clue) if has_entry(word) else ["has no entry"]
        yield from (f"{word}: in senses.txt, {fault}" for fault in faults)


def has_entry(word: str) -> bool:
    found = meaning(word)
    return bool(found and found.sentence)


def easy_faults() -> Iterator[str]:
    for line in EASY.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            base, *inflections = line.split()
            lacking = [] if has_entry(base) else [base]
            lacking += [word for word in inflections if not meaning(word)]
            yield from (f"{word}: is in easy.txt, and has no entry" for word in lacking)


def list_faults(ready: ReadyList) -> Iterator[str]:
    counts = Counter(row.written for row in ready.rows)
    yield from (f"{text}: is there twice" for text, count in counts.items() if count > 1)
    for row in ready.rows:
        if ready.category == "quotes":
            faults = list(rude_faults(row.text))
            if len(row.text) not in FACT_LENGTHS or not re.fullmatch(r"[A-Za-z ,.'-]+", row.text):
                faults.append("needs 40 to 90 letters and simple marks")
        else:
            faults = list(clue_faults(row.written, row.clue)) if row.clue else []
            if not has_entry(row.written):
                faults.append("has no entry")
            if ready.category == "pattern" and row.text == row.written:
                faults.append("has no letters marked")
            if len(row.picture) > 1:
                faults.append("a picture is one character")
        yield from (f"{row.written}: {fault}" for fault in faults)


def faults() -> list[str]:
    in_lists = (
        f"list:{each.name}: {fault}" for each in ready_lists() for fault in list_faults(each)
    )
    return list(form_faults()) or [*glossary_faults(), *easy_faults(), *in_lists]


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
