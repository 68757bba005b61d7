import json
import re

import ipuz
import puz
import pytest

import puzzlegen
from puzzlegen.errors import PuzzlegenError
from puzzlegen.words import glossary
from puzzlegen.words.school import is_easy, is_unsuitable
from tests.filling.rules import check_grid

THEME = {"harvest": "Autumn festival (7)", "St Mary's": "Our church", "choir": "Our singers"}


def rows_of(puzzle):
    side = range(puzzle.width)
    return ["".join(puzzle.letters.get((x, y), "#") for x in side) for y in side]


def answers(*puzzles):
    return [entry.answer for puzzle in puzzles for entry in puzzle.entries]


def listing(path, clues):
    path.write_text("".join(f"{word}\t{clue}\n" for word, clue in clues.items()), "utf-8")
    return path


@pytest.mark.parametrize("size", [5, 7, 9, 11, 13, 15])
def test_a_run_has_sound_grids_with_the_glossarys_clues_and_repeats_no_answer(size):
    puzzles = puzzlegen.make("quick", size=size, count=4, seed=size).puzzles
    assert len(set(answers(*puzzles))) == len(answers(*puzzles))
    for puzzle in puzzles:
        words = check_grid(rows_of(puzzle))
        assert sorted(words) == sorted(answers(puzzle)) and not any(map(is_unsuitable, words))
        assert len(set(map(glossary.stem, words))) == len(words)
        assert all(x.clue == glossary.meaning(x.answer.lower()).clue for x in puzzle.entries)


def test_the_level_sets_how_common_the_words_are():
    easy, hard = (puzzlegen.make("quick", difficulty=x, seed=1).puzzles for x in ("easy", "hard"))
    assert all(map(is_easy, answers(*easy))) and not any(map(is_easy, answers(*hard)))


def test_a_theme_keeps_its_clues_and_names_what_it_lost(tmp_path):
    theme = listing(tmp_path / "t.tsv", THEME | {"ox": "A beast", "congregationalist": "One of us"})
    made = puzzlegen.make("quick", theme=theme, seed=1)
    text = made.to_bytes("txt").decode()
    check_grid(rows_of(made.puzzles[0]))
    assert ". Our church (2,5)\n" in text and ". Autumn festival (7)\n" in text
    assert len(re.findall(r"(?m)\([\d,]+\)$", text)) == len(made.puzzles[0].entries)
    said = " ".join(made.notices)
    assert "OX: it has under 3" in said and "CONGREGATIONALIST: it is longer" in said


def test_a_ready_list_is_a_theme():
    (puzzle,) = puzzlegen.make("quick", theme="list:farm", size=9, seed=1).puzzles
    assert len(set(answers(puzzle)) & {"COW", "PIG", "HEN", "EGG", "DOG", "CAT", "BEE", "MILK"}) > 1


def test_the_users_own_list_fills_a_grid_in_its_language(tmp_path):
    cyrillic = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "АБЦДЕФГХИЖКЛМНОПЩРСТУВШЭЫЗ")
    clues = {
        x.translate(cyrillic): f"Это слово номер {n}"
        for n, x in enumerate(glossary.headwords()[::4])
    }
    own = listing(tmp_path / "own.tsv", clues)
    (puzzle,) = puzzlegen.make("quick", answers=own, lang="ru", size=9, seed=1).puzzles
    assert check_grid(rows_of(puzzle)) and all(x.clue == clues[x.answer] for x in puzzle.entries)


def test_what_cannot_be_made_says_why(tmp_path):
    for options, said in [
        ({"size": 8}, "odd number"),
        ({"lang": "de"}, "only English clues"),
        ({"answers": listing(tmp_path / "few.tsv", THEME)}, "no grid of 13x13 among 3 words"),
    ]:
        with pytest.raises(PuzzlegenError, match=said):
            puzzlegen.make("quick", seed=1, **options)


def test_an_edited_clue_reaches_every_format():
    saved = json.loads(puzzlegen.make("quick", size=7, seed=1).to_bytes("json"))
    entry = saved["puzzles"][0]["entries"][0]
    entry["clue"] = "My own words"
    loaded, clue = puzzlegen.load(saved), f"My own words ({len(entry['answer'])})"
    assert clue in loaded.to_bytes("txt").decode()
    assert clue in puz.load(loaded.to_bytes("puz")).clues
    assert clue in dict(ipuz.read(loaded.to_bytes("ipuz").decode())["clues"]["Across"]).values()


def test_every_pupil_gets_the_theme():
    puzzles = puzzlegen.make("quick", THEME, copies=2, seed=1).puzzles
    assert puzzles[0] != puzzles[1] and all("HARVEST" in answers(x) for x in puzzles)


def test_a_theme_of_short_words_still_has_a_sound_grid():
    made = puzzlegen.make("quick", theme="list:dolch-primer", seed=1)
    assert check_grid(rows_of(made.puzzles[0])) and made.notices
