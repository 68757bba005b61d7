"""Word lists, alphabets and the shipped dictionary."""

from puzzlegen.words.dictionary import Dictionary, Level, english
from puzzlegen.words.pools import read_answers, read_dictionary, spell
from puzzlegen.words.screen import Screen, hides_rude, is_rude

__all__ = [
    "Dictionary",
    "Level",
    "Screen",
    "english",
    "hides_rude",
    "is_rude",
    "read_answers",
    "read_dictionary",
    "spell",
]
