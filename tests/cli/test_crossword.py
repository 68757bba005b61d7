import json
import subprocess
import sys

import ipuz
import puz
import pytest

from tests.crossword import rules
from tests.samples import (
    ANIMALS,
    ANIMALS_FILE,
    EXAMPLES,
    QUICK,
    common_words,
    drawn_pages,
    page_texts,
)


def test_piped_words_give_a_puzzle_with_no_prompts(run):
    result = run("crossword", stdin="kitten\nbox\nx-ray\nink\n.\nlater\n")
    size, laid = rules.read_text(result.stdout)
    rules.check_classic(size, laid, ["KITTEN", "BOX", "INK"])
    assert result.returncode == 0 and "word 1/20" not in result.stderr
    assert "placed 2 of 3" in result.stderr and "skipped BOX" in result.stderr
    assert "No layout or size seems to fit it" in result.stderr


def test_the_shown_seed_repeats_the_puzzle_whatever_the_hash_seed(run):
    first = run("crossword", ANIMALS_FILE, "--clues", "bank", env={"PYTHONHASHSEED": "1"}).stdout
    seed = first.splitlines()[-1].removeprefix("Seed: ")
    again = run(
        "crossword", ANIMALS_FILE, "--clues", "bank", "--seed", seed, env={"PYTHONHASHSEED": "2"}
    )
    assert again.stdout == first


def test_require_all_fails_names_a_remedy_and_writes_nothing(run, tmp_path):
    words = "\n".join(common_words(20, 10, 12))
    result = run("crossword", "-", "out.txt", "--require-all", "--effort", QUICK, stdin=words)
    assert result.returncode == 1 and "To fit them, use --every-word." in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_key_in_its_own_file_or_none(run, tmp_path):
    run("crossword", ANIMALS_FILE, "sheet.txt", "--key", "key.pdf")
    run(
        "crossword",
        ANIMALS_FILE,
        "sheet.PDF",
        "--key",
        "key.txt",
        env={"PUZZLEGEN_PAPER": "Letter"},
    )
    assert "Solution" not in (tmp_path / "sheet.txt").read_text()
    assert "ELEPHANT" in page_texts(tmp_path / "key.pdf")[0]
    assert [page.width for page in drawn_pages(tmp_path / "sheet.PDF")] == [612]
    assert "Solution:" in (tmp_path / "key.txt").read_text()
    assert "Solution" not in run("crossword", ANIMALS_FILE, "--no-key").stdout


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["missing.txt", "out.txt"], 1, "no such file"),
        ([".", "out.txt"], 1, "is a folder"),
        (["words.txt", "words.txt"], 1, "is an input file"),
        (["words.txt", "out.txt", "--key", "out.txt"], 1, "twice"),
        (["words.txt", "out.txt", "--key", "no/key.txt"], 1, "no folder"),
        (["words.txt", "out.txt", "extra"], 2, "extra"),
        (["words.txt", "out.txt", "--key", "k.txt", "--no-key"], 2, "exclude each other"),
        (["words.txt", "out.txt", "--size", "51"], 2, "--size must be"),
        (["words.txt", "out.txt", "--key", "k.pdf", "--title", "猫"], 1, "--font"),
        (["words.txt", "out.puz", "--copies", "2"], 1, "only one crossword"),
    ],
)
def test_errors_are_clear_and_touch_no_file(run, tmp_path, arguments, code, message):
    files = {"words.txt": "cat\nbat\n", "out.txt": "precious"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = run("crossword", *arguments, "--force")
    assert result.returncode == code and message in result.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


@pytest.mark.skipif(sys.platform == "win32", reason="it has no /dev/stdin")
def test_a_redirected_input_is_not_written_over(tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("cat bat")
    with words.open() as source:
        command = [sys.executable, "-m", "puzzlegen", "crossword", "-", words]
        assert subprocess.run(command, stdin=source).returncode == 1
    assert words.read_text() == "cat bat"


def test_a_saved_puzzle_prints_just_as_the_first_time(run, tmp_path):
    weather = ["crossword", EXAMPLES / "words" / "weather.csv"]
    for name in ("saved.json", "first.pdf"):
        run(*weather, name, "--seed", 3, "--title", "Weather", "--reveal", 2, "--effort", QUICK)
    for name in ("again.pdf", "again.json", "a.ipuz", "a.puz"):
        assert run("render", "saved.json", name).returncode == 0
    run("render", "saved.json", "a.svg", "--key", "key.svg")
    made = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert made["again.pdf"] == made["first.pdf"] and made["again.json"] == made["saved.json"]
    assert ipuz.read(made["a.ipuz"].decode())["title"] == puz.load(made["a.puz"]).title == "Weather"
    assert made["key.svg"].count(b"<text") > made["a.svg"].count(b"<text")


def test_another_language_has_no_english_rivals(run):
    assert "Hints:" in run("crossword", stdin="medical").stdout
    assert "Hints:" not in run("crossword", "--lang", "es", stdin="medical").stdout


def test_pick_reads_the_whole_file(run, tmp_path):
    pool = common_words(400, 4, 6)
    run("crossword", "-", "out.json", "--pick", 10, "--seed", 1, stdin="\n".join(pool))
    (puzzle,) = json.loads((tmp_path / "out.json").read_text())["puzzles"]
    drawn = {entry["answer"] for entry in puzzle["entries"]}
    assert len(drawn) == 10 and drawn - set(pool[:20])


def test_a_class_set_from_a_list_of_names(run, tmp_path):
    (tmp_path / "names.txt").write_text("Pupil A\nPupil B\nPupil A\n")
    run("crossword", ANIMALS_FILE, "set.json", "--names", "names.txt")
    run("render", "set.json", "class.pdf", "--key", "keys.pdf")
    puzzles = json.loads((tmp_path / "set.json").read_text())["puzzles"]
    (keys,) = page_texts(tmp_path / "keys.pdf")
    for puzzle, page in zip(puzzles, page_texts(tmp_path / "class.pdf"), strict=True):
        assert {entry["answer"] for entry in puzzle["entries"]} == set(ANIMALS)
        assert puzzle["name"] in page and puzzle["code"] in page and puzzle["code"] in keys
    assert len({puzzle["code"] for puzzle in puzzles}) == 3


def test_render_warns_of_a_second_answer(run):
    run("crossword", "-", "saved.json", "--no-hints", stdin="medical")
    assert "second answer" in run("render", "saved.json", "-").stderr


@pytest.mark.parametrize(
    ("flag", "lines"),
    [("--pictures", "le chat\nla pomme"), ("--suggest", "ice cream\nfire engine")],
)
def test_a_crossword_of_meanings_keeps_its_phrases(run, flag, lines):
    assert "placed 2 of 2" in run("crossword", flag, stdin=lines).stderr
