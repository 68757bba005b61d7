import io
import json
import pickle
import subprocess
import sys
import threading

import numpy as np
import pytest
from PIL import Image

import puzzlegen
from puzzlegen import PuzzlegenError
from puzzlegen.crossword import generate
from tests.samples import ANIMALS_FILE, QUICK, answers, drawn_pages, page_texts

CLUES = {"kitten": "A young cat", "ink": "It fills a pen"}


def clues_of(puzzle):
    return {entry.answer.lower(): entry.clue for entry in puzzle.entries}


@pytest.mark.parametrize("words", [CLUES, list(CLUES.items()), iter(CLUES.items())])
def test_a_mapping_or_pairs_keep_their_clues(words):
    assert clues_of(*puzzlegen.make("crossword", words).puzzles) == CLUES


@pytest.mark.parametrize("words", [CLUES, list(CLUES.items())])
def test_generate_takes_a_mapping_or_pairs_too(words):
    assert clues_of(generate(words, seed=1)) == CLUES


@pytest.mark.parametrize("words", ["kitten", 3, [3], [("a", "b", "c")]])
def test_generate_refuses_what_is_no_list_of_words(words):
    with pytest.raises(PuzzlegenError, match=r"not a list|neither a word"):
        generate(words, seed=1)


def test_it_gives_the_bytes_that_the_command_does(run, tmp_path):
    run("crossword", ANIMALS_FILE, "out.pdf", "--seed", 3, "--effort", QUICK, "--title", "Zoo")
    for path in (ANIMALS_FILE, str(ANIMALS_FILE)):
        made = puzzlegen.make("crossword", path, seed=3, effort=QUICK, title="Zoo")
        assert made.to_bytes("pdf", paper="a4") == (tmp_path / "out.pdf").read_bytes()


def test_a_script_with_no_main_guard_makes_a_class_set(tmp_path):
    (tmp_path / "script.py").write_text(
        "import puzzlegen\nprint('started')\n"
        f"document = puzzlegen.make('crossword', {CLUES}, seed=1, copies=3)\n"
        "document.save('class.pdf', key='keys.pdf', paper='letter')\n"
    )
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True)
    assert (done.stdout.split(), done.stderr) == ([b"started"], b"")
    assert [page.width for page in drawn_pages(tmp_path / "class.pdf")] == [612] * 3
    assert len(page_texts(tmp_path / "keys.pdf")) == 1


def test_notices_and_errors_name_keywords_and_no_flags():
    made = puzzlegen.make("crossword", ["kitten", "ink"], pick=3)
    assert made.notices == ["pick asks for 3 words, but the list has only 2."]
    assert sorted(answers(*made.puzzles)) == ["INK", "KITTEN"]
    with pytest.raises(PuzzlegenError, match=r"^size must be"):
        puzzlegen.make("crossword", CLUES, size=99)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (["sudoku"], {}, "one of crossword"),
        (["crossword"], {}, "needs words"),
        (["crossword", CLUES], {"layuot": "dense"}, 'Did you mean "layout"'),
        (["crossword", CLUES], {"copies": 0}, "^copies: should be greater"),
        (["crossword", CLUES], {"dictionary": "gone.txt"}, "no such file"),
        (["crossword", CLUES], {"font": "shool"}, "font also takes school"),
        (["wordle"], {"difficulty": "brutal"}, "brutal"),
    ],
)
def test_bad_requests(arguments, options, message):
    with pytest.raises(PuzzlegenError, match=message):
        puzzlegen.make(*arguments, **options)


def test_a_choice_may_have_any_case_and_a_game_takes_words_as_its_answers():
    made = puzzlegen.make("wordle", ["house", "planet"], difficulty="Hard", seed=1)
    assert {puzzle.answer for puzzle in made.puzzles} == {"HOUSE", "PLANET"}
    assert json.loads(made.to_bytes("json"))["difficulty"] == "hard"


def test_pictures_are_numbered_when_there_are_several(tmp_path):
    made = puzzlegen.make("crossword", CLUES)
    assert [x.name for x in made.save(tmp_path / "a.png", dpi=20)] == ["a-1.png", "a-2.png"]
    (file,) = made.save(tmp_path / "b.png", dpi=100, no_key=True, paper="letter")
    assert file.name == "b.png" and Image.open(file).size == (850, 1100)
    assert Image.open(io.BytesIO(made._repr_png_())).convert("L").getextrema() == (0, 255)


def test_no_picture_replaces_an_input(tmp_path):
    (words := tmp_path / "week-2.png").write_text("kitten\nink\n")
    with pytest.raises(PuzzlegenError, match="is an input file"):
        puzzlegen.make("crossword", words).save(tmp_path / "week.png", dpi=20)
    assert list(tmp_path.iterdir()) == [words]


def test_an_unknown_extension_gets_text_and_a_warning(tmp_path):
    made = puzzlegen.make("crossword", CLUES)
    made.save(tmp_path / "sheet.v2")
    assert (tmp_path / "sheet.v2").read_bytes() == made.to_bytes("txt")
    assert "is plain text" in made.notices[-1]


def test_an_edit_that_leaves_a_second_answer_gets_a_warning(tmp_path):
    rows = [{"guess": "GEESE", "marks": "///++"}]
    saved = {"format": 1, "kind": "wordle", "puzzles": [{"answer": "THOSE", "rows": rows}]}
    (tmp_path / "saved.json").write_text(json.dumps(saved))
    (notice,) = puzzlegen.load(tmp_path / "saved.json").notices
    assert "THOSE also fits" in notice


def test_the_proof_uses_the_dictionary_that_a_puzzle_was_made_with(tmp_path):
    own, rival, saved = tmp_path / "own.txt", tmp_path / "rival.txt", tmp_path / "saved.json"
    own.write_text("medical\nhouse\n")
    rival.write_text("medical\ndecimal\n")
    puzzlegen.make("crossword", ["medical"], dictionary=own).save(saved)
    assert not puzzlegen.load(saved, dictionary=own).notices
    assert "warning" not in puzzlegen.load(saved).notices[0]
    assert "second answer" in puzzlegen.load(saved, dictionary=rival).notices[0]


def test_a_mapping_of_names_keeps_their_levels():
    names = {"Pupil One": "easy", "Pupil Two": "hard", "Pupil Three": None}
    made = puzzlegen.make("pack", CLUES, names=names, activities="scramble", groups=None)
    puzzles = json.loads(made.to_bytes("json"))["puzzles"]
    assert [puzzle["difficulty"] for puzzle in puzzles] == ["easy", "hard", "medium"]


def test_a_set_gives_the_same_bytes_in_every_run():
    words, names = ["ant", "bee", "cow", "dog", "eel", "fox"], [f"Pupil {x}" for x in "ABCDEF"]
    from_sets = puzzlegen.make("practice", set(words), names=set(names), seed=1)
    from_lists = puzzlegen.make("practice", words, names=names, seed=1)
    assert from_sets.to_bytes("json") == from_lists.to_bytes("json")


@pytest.mark.parametrize(
    "call",
    [
        lambda made: made.save(None),
        lambda made: made.save("sheet.pdf", key=True),
        lambda made: made.to_bytes(None),
        lambda made: made.to_bytes("txt", page="1"),
        lambda made: made.to_bytes(part="keys and all"),
        lambda made: made.save("a\0.pdf"),
        lambda made: made.save("a\ud800.pdf"),
        lambda made: made.to_bytes(title="\ud800"),
        lambda made: puzzlegen.load(b"{}"),
        lambda made: puzzlegen.load({"format": {1}}),
        lambda made: puzzlegen.load("a\0.json"),
        lambda made: puzzlegen.make("practice", "a\0.txt"),
        lambda made: puzzlegen.make("practice", CLUES, names=["Ann \ud800"]),
        lambda made: puzzlegen.make("practice", CLUES, seed=10**5000),
        lambda made: puzzlegen.make("practice", CLUES, progress=3),
    ],
)
def test_an_argument_of_the_wrong_type_is_a_clear_error(call):
    with pytest.raises(PuzzlegenError):
        call(puzzlegen.make("practice", CLUES))


def test_words_given_to_match_are_not_ignored_in_silence():
    [notice] = puzzlegen.make("match", ["ion"], pattern="ate").notices
    assert "no word list" in notice and "pattern" in notice


def test_bytes_hide_the_answers_just_as_files_do(tmp_path):
    made = puzzlegen.make("scramble", CLUES, key=tmp_path / "key.txt")
    for suffix in "html", "txt":
        sheet, key = made.save(tmp_path / f"sheet.{suffix}")
        assert made.to_bytes(suffix) == sheet.read_bytes() != made.to_bytes(suffix, part="all")
    assert b"KITTEN" not in made.to_bytes("txt").upper()
    assert made.to_bytes("txt", part="key") == key.read_bytes()


def test_load_takes_bytes_or_a_dict():
    data = (made := puzzlegen.make("scramble", CLUES)).to_bytes("json")
    assert puzzlegen.load(data).puzzles == puzzlegen.load(json.loads(data)).puzzles == made.puzzles


def test_numpy_integers_are_integers():
    made = puzzlegen.make("wordsearch", CLUES, seed=np.int64(3), size=np.uint8(9))
    assert made.puzzles == puzzlegen.make("wordsearch", CLUES, seed=3, size=9).puzzles


def test_an_error_carries_its_notices():
    with pytest.raises(PuzzlegenError, match="r2d2") as caught:
        puzzlegen.make("wordsearch", ["r2d2"])
    assert "r2d2" in pickle.loads(pickle.dumps(caught.value)).notices[0]
    with pytest.raises(PuzzlegenError, match="BOX"):
        puzzlegen.make("crossword", ["kitten", "box"], require_all=True)


def test_progress_rises_to_one():
    shares = []
    puzzlegen.make("crossword", ANIMALS_FILE, effort=QUICK, progress=shares.append)
    assert len(shares) > 1 and shares == sorted(set(shares)) and shares[-1] == 1


@pytest.mark.parametrize("copies", [1, 30])
def test_a_job_can_be_cancelled(copies):
    cancel, shares = threading.Event(), []

    def progress(done):
        shares.append(done)
        cancel.set()

    with pytest.raises(puzzlegen.CancelledError):
        puzzlegen.make("crossword", ANIMALS_FILE, copies=copies, progress=progress, cancel=cancel)
    assert len(shares) == 1 and shares[0] < 1


def test_heavy_libraries_are_loaded_only_when_needed():
    """ReportLab itself imports Pillow, so that comes with the first page that is drawn."""
    script = f"""
import sys, puzzlegen, puzzlegen.cli.app, puzzlegen.cli.sheets
def loaded():
    heavy = "loky multiprocessing pypdfium2 PIL starlette uvicorn httpx argon2 cryptography"
    print(*(name for name in heavy.split() if name in sys.modules), sep=",")
made = [puzzlegen.make(kind, {CLUES}) for kind in ("crossword", "wordsearch", "scramble", "pack")]
[each.to_bytes(format) for each in made for format in ("txt", "json", "html")], loaded()
[each.to_bytes("pdf") for each in made], loaded()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.splitlines() in (["", "PIL"], ["", ""]), done.stderr
