"""Word lists, alphabets and the shipped dictionary."""

from puzzlegen.words.dictionary import Dictionary, Level, english
from puzzlegen.words.languages import Language, language, spell
from puzzlegen.words.loading import read_words
from puzzlegen.words.options import ReadOptions
from puzzlegen.words.pools import read_answers, read_dictionary
from puzzlegen.words.screen import Screen, hides_rude, is_rude
from puzzlegen.words.word import Word

__all__ = [
    "Dictionary",
    "Language",
    "Level",
    "ReadOptions",
    "Screen",
    "Word",
    "english",
    "hides_rude",
    "is_rude",
    "language",
    "read_answers",
    "read_dictionary",
    "read_words",
    "spell",
]
