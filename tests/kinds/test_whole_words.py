"""A word keeps what was written, whatever the kind."""

import json
import re

import pytest

import puzzlegen
from tests.samples import drawn_pages, page_texts

ALIKE = ["its", "it's", "were", "we're", "a", "I", "Mr. Fox", "Salt & pepper", "NATO"]


def text(kind, words, **options):
    return puzzlegen.make(kind, words, seed=1, **options).to_bytes("txt", lowercase=True).decode()


@pytest.mark.parametrize("kind", ["scramble", "missing", "pairs", "bingo", "practice"])
def test_a_kind_with_no_grid_keeps_every_word_as_it_was_written(kind):
    made = puzzlegen.make(kind, {x: f"Clue {n}" for n, x in enumerate(ALIKE)}, seed=1)
    opened = puzzlegen.load(made.to_bytes("json"))
    assert not opened.notices
    assert {word.written for word in opened.puzzles[0].words} == set(ALIKE)
    key = opened.to_bytes("txt", lowercase=True).decode().partition("Solutions")[2]
    assert all(re.search(rf"\. {re.escape(word)}( |$)", key, re.MULTILINE) for word in ALIKE)


@pytest.mark.parametrize("kind", ["crossword", "wordsearch"])
def test_a_grid_says_why_it_leaves_a_word_out(kind):
    made = puzzlegen.make(kind, ["its", "it's", "sit", "a"], phrases=True, seed=1)
    skipped = json.loads(made.to_bytes("json"))["puzzles"][0]["skipped"]
    assert [each["written"] for each in skipped] == ["it's", "a"]
    assert 'same letters as "its"' in " ".join(made.notices)


def test_a_scramble_has_one_case_and_its_apostrophe_in_place():
    sheet = text("scramble", ["I'll", "Monday", "NATO", "dog"]).partition("Solutions")[0]
    assert re.search(r"l'[il]{2} +i ' _ _", sheet)
    assert re.search(r" [monday]{6} +m _", sheet) and re.search(r" [NATO]{4} +N _", sheet)
    assert re.search(
        r"\| [wer]{2}'[wer]{2}$", text("crossword", ["we're"], phrases=True).lower(), re.MULTILINE
    )


def test_a_list_typed_in_capitals_is_no_list_of_acronyms():
    assert "1. cat" in text("practice", ["CAT", "DOG"])


def test_turkish_letters_stay_as_they_were_written():
    sheet = text("scramble", ["ışık"], keep_accents=True)
    assert sorted(re.search(r"1\. (\w+)", sheet)[1]) == sorted("ışık")
    assert "İKİ" in puzzlegen.make("missing", ["iki"], lang="tr", seed=1).to_bytes("txt").decode()


@pytest.mark.parametrize(
    "kind", ["crossword", "wordsearch", "scramble", "missing", "pairs", "practice"]
)
def test_a_note_is_printed(kind):
    words = {"mer (f)": "sea", "vent": "wind", "terre": "land"}
    assert "(f)" in text(kind, words, lang="fr", phrases=True).partition("Solutions")[0]


def test_french_has_its_space_before_a_colon():
    made = puzzlegen.make("practice", ["mer"], lang="fr", seed=1)
    assert "Nom :" in page_texts(made.to_bytes())[0]


def test_a_long_test_slip_is_numbered_in_order_and_every_page_has_its_heads():
    words = [f"{a}{b}ing" for a in "bcdfgh" for b in "aeiouy"][:34]
    pages = drawn_pages(puzzlegen.make("practice", words, seed=1).to_bytes(no_key=True))
    assert all(
        "Cover and write" in x.extract_text()
        for x in pages
        if "ing" in x.extract_text().partition("Spelling test")[0][80:]
    )
    top = pages[-1].search("Spelling test")[0]["bottom"]
    numbers = [x for x in pages[-1].extract_words() if x["top"] > top + 2 and x["text"].isdigit()]
    ordered = sorted(numbers, key=lambda word: (round(word["x1"] / 30), word["top"]))
    assert [int(word["text"]) for word in ordered] == list(range(1, 35))


def test_a_name_that_the_font_lacks_costs_only_its_line():
    made = puzzlegen.make("scramble", ["cat", "dog"], names=["Pupil One", "王伟"], seed=1)
    assert len(page_texts(made.to_bytes(no_key=True))) == 2
    assert any("by hand" in notice for notice in made.notices)


def test_a_name_on_the_first_line_is_no_header_and_has_a_newspapers_lengths(tmp_path):
    lines = ["St Mary's - Our school", "sports day - Races in June", "library - Books live here"]
    (path := tmp_path / "school.txt").write_text("\n".join([*lines, "assembly - Morning meeting"]))
    made = puzzlegen.make("crossword", path, phrases=True, lengths=True, seed=1)
    assert "Our school (2,5)" in made.to_bytes("txt", numbered=True).decode()


@pytest.mark.parametrize("kind", ["quiz", "cards"])
def test_what_teaches_a_word_prints_it_as_written(kind):
    words = {"die Straße": "street", "essen": "to eat"}
    made = puzzlegen.make(kind, words, lang="de", phrases=True)
    assert "die Straße" in made.to_bytes("txt").decode()
    assert "DIE STRASSE" in made.to_bytes("txt", lowercase=False).decode()
