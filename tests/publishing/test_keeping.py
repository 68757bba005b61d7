import json
import re

import pytest

import puzzlegen
from puzzlegen import PuzzlegenError
from tests.samples import ANIMALS, page_texts

WORDS = [word.lower() for word in ANIMALS[:10]]
CLASS = {
    f"Pupil {letter}": level for letter, level in zip("ABCDEF", ["easy", "hard"] * 3, strict=True)
}


def by_pupil(made):
    sheets = {}
    for puzzle in json.loads(made.to_bytes("json"))["puzzles"]:
        sheets.setdefault(puzzle.pop("name"), []).append(puzzle)
    return sheets


def bare(sheets):
    return json.dumps([{**puzzle, "code": ""} for puzzle in sheets])


@pytest.mark.parametrize("vary", ["pupil", "level"])
def test_a_newcomer_changes_no_other_sheet_or_code(vary, tmp_path):
    keep = {"keep": tmp_path / "week.json", "vary": vary}
    before = by_pupil(puzzlegen.make("pack", WORDS, names=CLASS, **keep))
    changed = {"Pupil New": "easy"} | CLASS | {"Pupil B": "medium"}
    del changed["Pupil F"]
    after = by_pupil(puzzlegen.make("pack", WORDS, names=changed, **keep))
    assert all(after[name] == before[name] for name in ("Pupil A", "Pupil C", "Pupil D", "Pupil E"))
    old_codes = {sheets[0]["code"] for sheets in before.values()}
    assert old_codes.isdisjoint(after[name][0]["code"] for name in ("Pupil New", "Pupil B"))
    assert (bare(after["Pupil New"]) in map(bare, before.values())) == (vary == "level")
    assert by_pupil(puzzlegen.load(tmp_path / "week.json")) == after


def test_a_newcomer_joins_the_same_game_of_bingo(tmp_path):
    for seed in range(6):
        keep = {"keep": tmp_path / f"{seed}.json", "seed": seed}
        puzzlegen.make("bingo", ANIMALS, copies=5, **keep)
        cards = puzzlegen.make("bingo", ANIMALS, copies=8, **keep).puzzles
        assert len({card.calls for card in cards}) == 1 and len({x.card for x in cards}) == 8
        assert not puzzlegen.load(keep["keep"]).notices


def test_other_words_are_refused_and_a_reworded_clue_is_taken(tmp_path):
    keep = {"keep": tmp_path / "week.json", "copies": 2}
    [first, _] = puzzlegen.make(
        "crossword", {"goat": "It bleats", "gnu": "A beast"}, **keep
    ).puzzles
    with pytest.raises(PuzzlegenError, match=r'other words .*"toad"'):
        puzzlegen.make("crossword", ["goat", "toad"], **keep)
    [again, _] = puzzlegen.make(
        "crossword", {"gnu": "A wildebeest", "goat": "It bleats"}, **keep
    ).puzzles
    assert again.letters == first.letters and "A wildebeest" in [x.clue for x in again.entries]


def test_the_kept_file_is_never_another_file(run, tmp_path):
    (tmp_path / "w.json").write_text(listed := json.dumps(WORDS))
    (tmp_path / "notes.json").write_text("[1]")
    for keep, out in (("w.json", "a.pdf"), ("notes.json", "a.pdf"), ("a.json", "a.json")):
        assert run("scramble", "w.json", out, "--keep", keep).returncode == 1
    assert (tmp_path / "w.json").read_text() == listed and (
        tmp_path / "notes.json"
    ).read_text() == "[1]"


def test_codes_differ_from_week_to_week_with_one_seed():
    weeks = (puzzlegen.make("practice", words, copies=2, seed=1) for words in (WORDS, WORDS[1:]))
    assert len({json.loads(week.to_bytes("json"))["puzzles"][0]["code"] for week in weeks}) == 2


def test_one_pupils_sheets_and_key_come_alone_and_leave_the_others_files(tmp_path):
    made = puzzlegen.make("pack", WORDS, names=CLASS, activities="scramble,missing", seed=1)
    text = " ".join(page_texts(made.to_bytes(pupil="pupil c")))
    assert [name for name in CLASS if name in text] == ["Pupil C"] and "Solutions" in text
    files = made.save(tmp_path / "hw.html")
    assert made.save(tmp_path / "hw.html", pupil="Pupil C") == [tmp_path / "hw.html"]
    assert all(path.exists() for path in files)
    with pytest.raises(PuzzlegenError, match="Pupil X"):
        made.to_bytes(pupil="Pupil X")


@pytest.mark.parametrize("kind", ["scramble", "crossword", "quiz"])
def test_one_kind_takes_the_class_lists_levels_when_it_varies_by_level(kind):
    def levels(names, **options):
        made = puzzlegen.make(kind, "list:farm", names=names, pick=8, **options)
        saved = json.loads(made.to_bytes("json"))
        return [x.get("difficulty", saved.get("difficulty")) for x in saved["puzzles"]]

    assert levels(CLASS, vary="level") == list(CLASS.values())
    assert len(set(levels(CLASS))) == 1
    colours = {"Ann": "Red", "Bo": "Blue"}
    assert levels(colours, groups="red=hard,blue=easy") == ["hard", "easy"]
    with pytest.raises(PuzzlegenError, match="groups with no level"):
        levels(colours, vary="level")
    if kind != "crossword":
        assert levels(CLASS, vary="level", difficulty="medium") == ["medium"] * 6


def test_a_key_names_the_pupils_who_share_answers_once():
    made = puzzlegen.make("quiz", "list:farm", names=CLASS, vary="level", pick=8)
    assert " ".join(made.to_bytes("txt", part="key").decode().split()).count("Pupil C") == 1


def test_a_level_shares_its_puzzles_and_the_key_has_each_grid_once():
    made = puzzlegen.make("pack", WORDS, names=CLASS, vary="level", activities="wordsearch,bingo")
    searches, cards = made.puzzles[::2], made.puzzles[1::2]
    assert len(set(searches)) == 2 and len({card.card for card in cards}) == 6
    key = made.to_bytes("txt", part="key").decode()
    assert len(re.findall(f"{WORDS[0]} +[→↓↘↗←↑↖↙]", key)) == 2
    same = puzzlegen.make("pack", WORDS, names=CLASS, vary="none", activities="scramble")
    assert len(set(same.puzzles)) == 1


@pytest.mark.parametrize(("job", "own"), [("pack", {"activities": "scramble"}), ("scramble", {})])
def test_a_level_can_have_its_own_words(job, own, tmp_path):
    rows = [f"{word},{'Core' if n < 4 else 'More'}" for n, word in enumerate(WORDS)]
    (tmp_path / "w.csv").write_text("\n".join(["word,group", *rows]))
    made = puzzlegen.make(job, tmp_path / "w.csv", names=CLASS, level_words="easy=core", **own)
    assert [len(puzzle.words) for puzzle in made.puzzles] == [4, 10] * 3
    with pytest.raises(PuzzlegenError, match='"Core", "More"'):
        puzzlegen.make(job, tmp_path / "w.csv", level_words="easy=rest")
    with pytest.raises(PuzzlegenError, match=r"the easy level's words: .*at least 8"):
        puzzlegen.make("bingo", tmp_path / "w.csv", names=CLASS, level_words="easy=core")
