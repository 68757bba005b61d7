"""Word lists, plain and awkward, and slow dictionary searches that the makers don't use."""

import random
import re
from functools import cache
from pathlib import Path

import pypdfium2

from puzzlegen.words import Level, ReadOptions, Word, english, read_words

EXAMPLES = Path(__file__).parents[2] / "examples" / "words"
LEVELS = ("easy", "medium", "hard")


def listed(*lines):
    """From lines such as "ice cream: It melts"."""
    words = []
    for line in lines:
        written, _, clue = line.partition(": ")
        phrase = written.upper()
        answer = re.sub("[ '-]", "", phrase)
        words.append(Word(answer, clue, phrase if phrase != answer else "", written=written))
    return words


def example(name, lang=None):
    options = ReadOptions(lang=lang, phrases=True, max_words=None, max_length=50)
    return read_words(EXAMPLES / name, options, lambda notice: None)


def common_words(count, seed):
    pool = [word for word in english().words(level=Level.EVERYDAY) if len(word) > 1]
    return listed(*random.Random(seed).sample(pool, count))


@cache
def _shelf(length):
    return "\n".join(english().words(length))


def english_matches(pattern, length):
    return set(re.findall(f"^{pattern}$", _shelf(length), re.MULTILINE))


AWKWARD = {
    "anagrams": listed("listen", "silent", "enlist", "tinsel", "medical", "on", "no", "stop"),
    "rhymes": listed("cat", "bat", "cot", "bot", "cap", "bap", "cop", "bop", "hat"),
    "equal clues": listed("cat: A pet", "rat: a pet.", "act: A pet", "toad: It hops", "tar"),
    "phrases": listed("ice cream", "x-ray", "l'eau", "a lot", "I am a cat", "mother-in-law"),
    "one word": listed("medical"),
    "repeats": listed("aa", "aaa", "eel", "lee", "mississippi"),
    "digits and accents": listed("CO2", "H2O", "élève", "élevé", "żółw", "ήλιος"),
}


def pages_of(document, **options):
    """The text of each page of its PDF."""
    pdf = pypdfium2.PdfDocument(document.to_bytes("pdf", **options))
    return [page.get_textpage().get_text_bounded() for page in pdf]
