"""Word searches for the tests, each checked as it is made."""

import json

import puzzlegen
from tests.kinds.wordsearch import rules
from tests.samples import ANIMALS

FEW = ANIMALS[:8]


def document(words=FEW, **options):
    return puzzlegen.make("wordsearch", words, **{"seed": 1} | options)


def saved(made):
    puzzles = json.loads(made.to_bytes("json"))["puzzles"]
    for puzzle in puzzles:
        rules.check(puzzle)
    return puzzles


def puzzle(words=FEW, **options):
    (only,) = saved(document(words, **options))
    return only


def placed(puzzle):
    return [word["answer"] for word in puzzle["words"]]
