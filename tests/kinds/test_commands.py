import json
import re

import pytest

import puzzlegen
from puzzlegen.errors import PuzzlegenError
from tests.kinds.lists import EXAMPLES, pages_of

KINDS = ("scramble", "missing", "pairs", "bingo", "practice")
SCIENCE, FRENCH = EXAMPLES / "science.txt", EXAMPLES / "fr-maison.txt"


def saved(kind, words, **options):
    return json.loads(puzzlegen.make(kind, words, seed=1, **options).to_bytes("json"))


def puzzle(kind, words, **options):
    [only] = saved(kind, words, **options)["puzzles"]
    return only


def text(kind, words, **options):
    return puzzlegen.make(kind, words, seed=1, **options).to_bytes("txt").decode()


def reopened(data, tmp_path):
    path = tmp_path / "saved.json"
    path.write_text(json.dumps(data), encoding="utf-8")
    return puzzlegen.load(path)


def test_the_saved_forms_have_their_promised_keys():
    scramble = puzzle("scramble", ["medical"], difficulty="hard")
    assert (scramble["bank"], scramble["words"][0]["given"]) == (False, [0])
    assert sorted(scramble["words"][0]["clue"]) == sorted("MEDICAL")
    missing = puzzle("missing", ["cat", "dog"], bank=True)
    assert missing["bank"] is True and all("_" in word["shown"] for word in missing["words"])
    bingo = puzzle("bingo", SCIENCE)
    assert bingo["card"][2][2] == "" and list(map(len, bingo["card"])) == [5] * 5
    assert sorted(bingo["calls"]) == [word["answer"] for word in bingo["words"]]


@pytest.mark.parametrize("kind", KINDS)
def test_every_word_is_taken_and_survives_saving(kind, tmp_path):
    options = {"message": "Bien joué !"} if kind == "scramble" else {}
    options |= {"lang": "fr", "drop_articles": True, "keep_accents": True, "copies": 2}
    made = puzzlegen.make(kind, FRENCH, seed=1, **options)
    data = json.loads(made.to_bytes("json"))
    assert [len(each["words"]) for each in data["puzzles"]] == [16, 16]
    opened = reopened(data, tmp_path)
    assert not opened.notices
    assert opened.to_bytes("txt", lowercase=True) == made.to_bytes("txt", lowercase=True)
    assert "la salle à manger" in opened.to_bytes("txt", lowercase=True).decode()


@pytest.mark.parametrize("kind", ["scramble", "missing"])
def test_a_choice_of_help_comes_before_the_level(kind):
    helped = text(kind, SCIENCE, difficulty="hard", bank=True, clues="written", no_key=True)
    assert "Word bank" in helped and "Mass divided by volume" in helped
    bare = text(kind, SCIENCE, difficulty="easy", bank=False, clues="none", no_key=True)
    assert "Word bank" not in bare and "Mass divided by volume" not in bare
    for word in puzzle(kind, SCIENCE, difficulty="hard", first_letters=True)["words"]:
        assert 0 in word["given"] if kind == "scramble" else word["shown"][0] != "_"


@pytest.mark.parametrize("kind", ["scramble", "missing"])
def test_with_no_dictionary_clues_are_kept_and_a_bare_list_gets_a_notice(kind):
    clued = puzzlegen.make(kind, {"gato": "cat", "perro": "dog"}, lang="es", difficulty="hard")
    assert not clued.notices and b"dog" in clued.to_bytes("txt", no_key=True)
    assert "dictionary" in " ".join(puzzlegen.make(kind, ["gato", "perro"], lang="es").notices)
    assert not puzzlegen.make(kind, ["gato", "perro"], lang="es", bank=True).notices


def test_a_word_that_nothing_else_settles_names_its_rival():
    sheet = text("missing", ["cat", "bat", "cot", "cap"], no_key=True)
    assert re.search(r"C _ T +\(not COT\)|C A _ +\(not CAP\)", sheet)


def test_missing_letters_keep_their_accents_and_their_article():
    sheet = text("missing", ["der Bär"], lang="de", drop_articles=True, lowercase=True, no_key=True)
    assert re.search("der +(B ä _|_ ä r|_ ä _)", sheet)


@pytest.mark.parametrize("kind", KINDS)
def test_the_key_of_a_class_takes_one_page(kind):
    document = puzzlegen.make(kind, SCIENCE, seed=1, pick=20, copies=8)
    *sheets, key = pages_of(document)
    assert len(sheets) == 8
    word = document.puzzles[0].words[0].printed(lowercase=kind == "practice")
    most = {"scramble": 4, "missing": 4, "bingo": 2}.get(kind, 1)
    assert 1 <= len(re.findall(rf"\b{word}\b", key)) <= most


@pytest.mark.parametrize("kind", ["scramble", "missing"])
def test_each_sheet_can_be_marked_from_the_list_under_its_code(kind):
    key = text(kind, SCIENCE, pick=9, copies=6).split("Solutions")[1]
    for sheet in saved(kind, SCIENCE, pick=9, copies=6)["puzzles"]:
        listed = key.split(sheet["code"])[1].split("\n\n")[0].partition("\n")[2]
        assert re.sub(r"[\d. ]", "", listed).split() == [x["answer"] for x in sheet["words"]]


def test_each_sheet_of_pairs_can_be_marked_from_its_column():
    sheets, key = text(
        "pairs", {"cat": "gato", "dog": "perro", "hen": "gallina", "ox": "buey"}, copies=3
    ).split("Solutions")
    [row] = re.findall(r"^DOG +(.*)", key, re.MULTILINE)
    assert row.split() == re.findall(r"(\d)\. +perro", sheets)


def test_the_callers_sheet_says_when_each_card_has_a_line_and_who_wins():
    document = puzzlegen.make("bingo", SCIENCE, seed=1, copies=5)
    key = document.to_bytes("txt").decode().split("Solutions")[1]
    turns = {code: int(turn) for code, turn in re.findall(r"(\w+\d\d)\. Call (\d+)", key)}
    assert list(turns.values()) == [card.first_line[0] for card in document.puzzles]
    assert f"Sheet {min(turns, key=turns.get)} wins" in key


def test_the_key_has_the_message_as_it_was_written():
    printed = text("scramble", FRENCH, lang="fr", message="Bravo, Zoé !", lowercase=True)
    assert "Message secret: Bravo, Zoé !" in printed


@pytest.mark.parametrize(
    ("message", "error"), [("123", "none of the letters"), ("a" * 101, "at most 100")]
)
def test_a_message_that_cannot_be_hidden_is_refused(message, error):
    with pytest.raises(PuzzlegenError, match=error):
        puzzlegen.make("scramble", ["cat"], message=message)


@pytest.mark.parametrize(
    ("kind", "change", "error"),
    [
        ("scramble", {"given": [40]}, "a given letter is outside"),
        ("scramble", {"phrase": "NO SUCH"}, "does not spell"),
        ("missing", {"shown": "X_"}, "does not fit"),
        ("pairs", {"clue": ""}, "has no clue"),
        ("bingo", {"answer": "OTHER", "written": "other"}, "each of the words once"),
    ],
)
def test_a_saved_puzzle_that_cannot_be_printed_is_refused(kind, change, error, tmp_path):
    data = saved(kind, SCIENCE, max_words=9)
    data["puzzles"][0]["words"][0] |= change
    with pytest.raises(PuzzlegenError, match=error):
        reopened(data, tmp_path)


def test_an_edit_that_makes_a_saved_puzzle_unfair_gets_a_warning(tmp_path):
    data = saved("missing", ["cat"])
    data["puzzles"][0]["words"][0] |= {"shown": "C_T", "ruled_out": []}
    assert "C_T could be" in " ".join(reopened(data, tmp_path).notices)


def test_an_edited_answer_is_printed_in_place_of_its_old_spelling(tmp_path):
    data = saved("practice", ["February"])
    data["puzzles"][0]["words"][0]["answer"] = "MARCH"
    opened = reopened(data, tmp_path)
    assert "does not spell MARCH" in " ".join(opened.notices)
    assert b"MARCH" in opened.to_bytes("txt") and b"February" not in opened.to_bytes("txt")


@pytest.mark.parametrize("kind", ["scramble", "missing"])
@pytest.mark.parametrize("keep_accents", [False, True])
@pytest.mark.parametrize(
    ("lang", "words"),
    [("de", ["der Fuß", "CO2", "Bär"]), ("el", ["ήλιος", "ταΐζω"]), ("fr", ["l’œil", "sœur"])],
)
def test_digits_and_wide_letters_survive_saving(kind, keep_accents, lang, words, tmp_path):
    options = {"lang": lang, "digits": True, "drop_articles": True, "keep_accents": keep_accents}
    made = puzzlegen.make(kind, words, seed=1, **options)
    opened = reopened(json.loads(made.to_bytes("json")), tmp_path)
    assert not opened.notices and opened.puzzles == made.puzzles
    assert all(
        word in opened.to_bytes("txt", lowercase=True).decode().replace("'", "’") for word in words
    )
