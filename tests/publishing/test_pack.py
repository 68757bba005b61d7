import json
from functools import cache

import pytest

import puzzlegen
from puzzlegen import PuzzlegenError
from puzzlegen.document import Pupil
from puzzlegen.kinds import kind_named
from puzzlegen.options.levels import levels_of
from tests.samples import check_margins, drawn_pages, page_texts

WORDS = ["February", "ice cream", "garden", "planet", "silver", "window", "castle", "orange"]
ANSWERS = {word.upper().replace(" ", "") for word in WORDS}
CLASS = (("Pupil One", "Support"), ("Pupil Two", "core"), ("Pupil Three", 3))
USUAL = ["practice", "wordsearch", "missing", "scramble", "crossword"]


@cache
def pack(**options):
    return puzzlegen.make("pack", WORDS, **{"seed": 1, "names": CLASS} | options)


def saved(printout, **looks):
    return json.loads(printout.to_bytes("json", **looks))


def test_each_pupil_gets_each_activity_at_their_level():
    file = saved(pack())
    assert (file["format"], file["kind"]) == (2, "pack")
    assert [(x["name"], x["difficulty"], x["kind"]) for x in file["puzzles"]] == [
        (name, level, kind)
        for (name, _), level in zip(CLASS, ["easy", "medium", "hard"], strict=True)
        for kind in USUAL
    ]


def test_every_word_is_in_every_activity():
    made = pack(activities=",".join([*USUAL, "bingo", "wordle"]), names=())
    found = {}
    for shape, puzzle in zip(saved(made)["puzzles"], made.puzzles, strict=True):
        found.setdefault(shape["kind"], set()).update(kind_named(shape["kind"]).answers(puzzle))
    assert len(found) == 7 and all(answers == ANSWERS for answers in found.values())


def test_the_words_are_printed_as_written_with_articles_out_of_the_cells():
    words = {"l'élève": "the pupil", "le garçon": "the boy", "la Seine": "a river"}
    made = puzzlegen.make("pack", words, lang="fr", seed=1)
    assert [puzzle["kind"] for puzzle in saved(made)["puzzles"]] == [*USUAL, "pairs"]
    assert {entry.answer for entry in made.puzzles[4].entries} == {"ÉLÈVE", "GARÇON", "SEINE"}
    assert all(word in page_texts(made.to_bytes("pdf"))[0] for word in words)


@pytest.mark.parametrize("activities", [",".join(USUAL), "wordle,bingo"])
def test_the_level_is_on_the_key_and_on_no_sheet(activities, tmp_path):
    made = pack() if "practice" in activities else pack(activities=activities)
    made.save(tmp_path / "sheets.pdf", key=tmp_path / "keys.pdf")
    sheets = (
        " ".join(page_texts(tmp_path / "sheets.pdf")) + made.to_bytes("txt", no_key=True).decode()
    )
    assert not any(word in sheets.lower() for word in ("easy", "medium", "hard", "support"))
    key = page_texts(tmp_path / "keys.pdf")[0]
    assert "Pupil One: Easy" in key and "Pupil Three: Hard" in key
    check_margins(tmp_path / "keys.pdf")


def test_a_saved_pack_prints_again_the_same(tmp_path):
    pack().save(tmp_path / "pack.json")
    loaded = puzzlegen.load(tmp_path / "pack.json")
    assert not loaded.notices
    assert all(loaded.to_bytes(x) == pack().to_bytes(x) for x in ("json", "pdf", "txt"))


def test_pages_can_come_in_piles_and_a_title_keeps_the_activitys_name():
    pages = page_texts(pack().to_bytes("pdf", order="activity", no_key=True, title="Week 12"))
    assert all(CLASS[n % 3][0] in page for n, page in enumerate(pages))
    assert all("Week 12 · Word Search" in page for page in pages[3:6])


def test_two_pupils_never_share_a_leaf():
    pages = page_texts(pack().to_bytes("pdf", duplex=True))
    assert [n for n, page in enumerate(pages[:18]) if not page] == [5, 11, 17]
    assert "Pupil Two" in pages[6] and "Solutions" in pages[18]


def test_a_word_that_an_activity_can_not_take_is_named_once():
    made = puzzlegen.make("pack", ["kitten", "ink", "jazzy"], names=CLASS, seed=1)
    (notice,) = [each for each in made.notices if "JAZZY" in each]
    assert notice.startswith("crossword: ")


@pytest.mark.parametrize(
    ("groups", "for_all", "mapping", "levels"),
    [
        (["Stretch", "Level 1", "MITTEL", ""], None, "", ["hard", "easy", "medium", "medium"]),
        (["Red", "blue group", "2"], None, "red=easy, Blue=3", ["easy", "hard", "medium"]),
        (["red", "1"], "hard", "", ["hard", "hard"]),
        (["red", ""], "hard", "red=easy", ["easy", "hard"]),
    ],
)
def test_levels(groups, for_all, mapping, levels):
    assert levels_of([Pupil("Pupil", x) for x in groups], for_all, mapping, print) == levels


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"names": [("A", "red"), ("B", "blue"), ("C", "core")]}, 'no level: "red", "blue"\\.'),
        ({"groups": {"red": "brutal"}}, "^groups: .*easy, medium or hard"),
        ({"activities": ["scramble", "match"]}, '"match" is not one of'),
        ({"activities": "pairs", "suggest": False}, "^pairs: .*clue"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(PuzzlegenError, match=message):
        puzzlegen.make("pack", WORDS, **options)


def test_no_page_of_the_key_ends_in_a_heading():
    titles = ("Word Search", "Missing Letters", "Word Scramble", "Anagram Crossword")
    for paper, large_print in [("a4", False), ("letter", False), ("a4", True), ("letter", True)]:
        pages = page_texts(pack().to_bytes("pdf", paper=paper, large_print=large_print))
        assert not any(page.strip().endswith(titles) for page in pages)


def test_every_pupil_has_the_same_deductions_and_a_skipped_word_is_named_once():
    words = ["carbon dioxide", "H2O", "CO2", "planet"]
    made = puzzlegen.make(
        "pack", words, names=CLASS, activities="wordle", digits=True, seed=3, suggest=False
    )
    own = {}
    for puzzle in saved(made)["puzzles"]:
        own.setdefault(puzzle["name"], set()).add(puzzle["answer"])
    assert list(own.values()) == [{"CARBONDIOXIDE", "H2O", "PLANET"}] * 3
    assert sum("CO2" in notice for notice in made.notices) == 1


def test_a_key_that_is_the_same_for_all_does_not_list_the_class_again():
    key = pack(activities="practice").to_bytes("txt").decode().partition("Solutions")[2]
    assert key.count("Pupil Two") == 1


def test_a_pupils_deduction_answers_stay_on_one_page():
    made = puzzlegen.make("wordle", count=13, copies=19, seed=1, difficulty="easy")
    keys = [page for page in page_texts(made.to_bytes(part="key")) if "Solutions" in page]
    counts = [sum(page.count(x.answer) for x in made.puzzles[:13]) for page in keys]
    assert len(counts) > 1 and all(count % 13 == 0 for count in counts)


def test_a_long_name_takes_a_second_line_sooner_than_small_print(tmp_path):
    names = (("Pupil With A Very Long Placeholder Name That Runs Across The Page", 1), *CLASS)
    files = tmp_path / "sheets.pdf", tmp_path / "keys.pdf"
    pack(activities="bingo", names=names).save(files[0], key=files[1], large_print=True)
    for file, least in zip(files, (16, 14), strict=True):
        assert min(round(x["size"]) for x in drawn_pages(file.read_bytes())[0].chars) >= least


def test_a_suggested_clue_sets_the_crossword_and_not_the_scramble_too():
    words = ["knight", "knife", "wrist", "gnome"]
    sheets = saved(puzzlegen.make("pack", words, activities="scramble,crossword"))["puzzles"]
    assert ["garden statue" in json.dumps(sheet) for sheet in sheets] == [False, True]
