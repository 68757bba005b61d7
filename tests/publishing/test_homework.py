"""What the .html files hold. tests/formats/playable/ plays them."""

import json
import re
from base64 import b64decode
from functools import cache

import pytest

import puzzlegen
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.playable.keyboard import keyboard
from puzzlegen.formats.playable.page import PHRASES
from puzzlegen.phrases import SHARED, phrasebook
from tests.samples import EXAMPLES, QUICK

WORDS = {
    "kitten": "A young cat",
    "planet": "It circles a star",
    "garden": "Flowers grow here",
    "silver": "A grey metal",
    "pencil": "You write with it",
    "castle": "A home with towers",
    "winter": "The cold season",
    "rabbit": "It has long ears",
}
PLAYABLE = ["crossword", "wordsearch", "scramble", "missing", "pairs", "practice", "wordle"]
CHOICES = {
    "crossword": {"effort": QUICK, "clues": "written"},
    "wordsearch": {"difficulty": "easy", "clues": "written"},
}
CLASS = [("Pupil One", "easy"), ("Pupil O'Żółć", "hard"), ("Pupil One", "hard")]


@cache
def made(kind):
    return puzzlegen.make(kind, WORDS, seed=1, **CHOICES.get(kind, {}))


@cache
def class_set():
    activities = ["bingo", "scramble", "missing"]
    return puzzlegen.make("pack", WORDS, seed=1, activities=activities, names=CLASS, copies=4)


def data_of(page):
    return json.loads(b64decode(re.search(rb'id="sheet">(.*?)</script>', page, re.DOTALL)[1]))


@pytest.mark.parametrize("kind", ["crossword", "scramble", "missing"])
def test_no_answer_is_plain_text_and_without_a_key_none_is_there(kind):
    source = made(kind).to_bytes("html").decode().lower()
    assert not [word for word in WORDS if word in source]
    sealed = json.dumps(data_of(made(kind).to_bytes("html", no_key=True))).lower()
    printed = made(kind).to_bytes("txt", no_key=True).decode().lower()
    hidden = [word for word in WORDS if word not in printed]
    assert len(hidden) > len(WORDS) / 2
    assert not [word for word in hidden if word in sealed]


@pytest.mark.parametrize("kind", PLAYABLE)
def test_a_saved_puzzle_gives_the_same_bytes(kind, tmp_path):
    made(kind).save(tmp_path / "saved.json")
    assert puzzlegen.load(tmp_path / "saved.json").to_bytes("html") == made(kind).to_bytes("html")


def test_a_pack_of_every_kind_is_small_and_names_no_address():
    page = puzzlegen.make("pack", WORDS, seed=1, activities=PLAYABLE).to_bytes("html")
    assert len(data_of(page)["activities"]) == len(PLAYABLE)
    assert len(page) < 160_000
    assert b"default-src 'none'" in page and not re.search(rb"https?:|src=", page)


def test_each_pupil_has_a_file_with_no_level_and_no_other_pupil(tmp_path):
    files = class_set().save(tmp_path / "week.html")
    names = ["01-Pupil-One", "02-Pupil-O-Żółć", "03-Pupil-One", "04"]
    assert files == [tmp_path / f"week-{name}.html" for name in names]
    sheets = [data_of(file.read_bytes()) for file in files]
    assert [sheet["name"] for sheet in sheets] == [*(name for name, _ in CLASS), ""]
    assert len({tab["id"] for sheet in sheets for tab in sheet["activities"]}) == 8
    for sheet in sheets:
        text = json.dumps(sheet, ensure_ascii=False)
        assert not re.search("easy|medium|hard", text, re.IGNORECASE)
        assert text.count("Pupil") == bool(sheet["name"])
        assert [other for other in sheets if f'"{other["code"]}"' in text] == [sheet]
    has_bank = [sheet["activities"][0]["parts"][0]["is"] == "bank" for sheet in sheets[:3]]
    assert has_bank == [True, False, False]
    assert sum("bingo can't be played" in notice for notice in class_set().notices) >= 1


def test_a_key_of_its_own_takes_reveal_out_of_the_pupils_file(tmp_path):
    printout = puzzlegen.make("scramble", WORDS, seed=1)
    printout.save(tmp_path / "week.html", key=tmp_path / "key.txt")
    assert (tmp_path / "week.html").read_bytes() == printout.to_bytes("html", no_key=True)
    assert "KITTEN" in (tmp_path / "key.txt").read_text()
    assert not [notice for notice in printout.notices if "week.html" in notice]
    with pytest.raises(PuzzlegenError, match=r"a key can't be a \.html file"):
        printout.save(tmp_path / "week.pdf", key=tmp_path / "key.html")


@pytest.mark.parametrize(
    "arguments",
    [
        ("bingo", "absent.txt", "out.HTML"),
        ("pack", "absent.txt", "out.html", "--activities", "bingo"),
        ("book", EXAMPLES / "book.toml", "out.html"),
    ],
)
def test_what_cannot_be_played_is_refused_before_the_words_are_read(run, arguments, tmp_path):
    result = run(*arguments)
    assert result.returncode and ".pdf" in result.stderr and "absent" not in result.stderr
    assert not list(tmp_path.iterdir())


def test_every_language_has_the_shells_phrases():
    def placeholders(phrases):
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in phrases.items()}

    book = phrasebook(PHRASES)
    assert sorted(book) == sorted(phrasebook(SHARED))
    assert all(placeholders(each) == placeholders(book["en"]) for each in book.values())


@pytest.mark.parametrize(
    ("answers", "lang", "keys", "typed", "cells"),
    [
        (["CAT"], None, "", "É", None),
        (["CAFÉ"], None, "É", "É", "É"),
        (["BAER"], "de", "ÄÖÜẞ", "Ä", "AE"),
        (["BÄR"], "de", "ÄÖÜẞ", "Ö", "Ö"),
        (["KOT"], "pl", "ĄĆĘŁŃÓŚŹŻ", "Ł", "Ł"),
        (["CO2"], None, "", "7", "7"),
    ],
)
def test_the_keys_are_the_languages_and_type_what_the_boxes_hold(answers, lang, keys, typed, cells):
    made = keyboard(answers, lang)
    assert "".join(made["keys"]) == keys
    assert (typed if typed in made["letters"] else made["spellings"].get(typed)) == cells
