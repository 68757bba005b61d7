import re
from dataclasses import replace

import pytest

import puzzlegen
from puzzlegen.kinds.missing.maker import LEVELS, Maker
from puzzlegen.kinds.missing.puzzle import Gapped, Missing, faults
from puzzlegen.kinds.missing.spots import TRAP, spots
from puzzlegen.words import Dictionary, Word, english
from tests.kinds.lists import AWKWARD, common_words, english_matches, example, listed


def sheets(words, level="medium", count=1, dictionary=None, **help):
    maker = Maker(words, english() if dictionary is None else dictionary)
    return list(maker.sheets([LEVELS[level]._replace(**help)] * count, seed=1))


def fitting(shown, words, *, in_english):
    pattern = shown.replace("_", ".")
    found = {word.answer for word in words if re.fullmatch(pattern, word.answer)}
    return found | english_matches(pattern, len(shown)) if in_english else found


def gaps(puzzle):
    return sum(entry.shown.count("_") for entry in puzzle.words)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", [*AWKWARD, "200 words"])
def test_every_word_has_a_gap_and_one_answer(name, level):
    words = AWKWARD.get(name) or common_words(200, seed=2)
    [puzzle] = sheets(words, level)
    clues = [word.clue.lower().rstrip(".") for word in words]
    assert sorted((x.as_listed() for x in puzzle.words), key=words.index) == words
    for entry in puzzle.words:
        assert "_" in entry.shown and entry.shown.strip("_")
        found = fitting(entry.shown, words, in_english=entry not in puzzle.banked) - set(
            entry.ruled_out
        )
        is_told = entry.clue and clues.count(entry.clue.lower().rstrip(".")) == 1
        assert found == {entry.answer} or (is_told and entry.answer in found)
    assert not list(faults(puzzle, english()))


def test_help_settles_only_the_words_that_no_gap_can():
    words = common_words(60, seed=3)
    [puzzle] = sheets(words, "hard")
    doubtful = [x for x in puzzle.words if len(fitting(x.shown, words, in_english=True)) > 1]
    assert len(doubtful) >= 3 and puzzle.banked == doubtful
    for answer in (entry.answer for entry in doubtful):
        for place in range(len(answer)):
            shown = f"{answer[:place]}_{answer[place + 1 :]}"
            assert len(fitting(shown, words, in_english=True)) > 1


def test_cat_gets_its_clue_or_else_a_bank_that_is_more_than_its_answer():
    others = ["elephant: It has a trunk", "giraffe: It is tall", "kangaroo: It hops", "crocodile"]
    [clued] = sheets(listed("cat: A pet", *others), "hard")
    assert [x.answer for x in clued.words if x.clue] == ["CAT"] and not clued.bank
    [plain] = sheets(listed("cat", *others), "hard")
    assert len(plain.banked) == 3 and "CAT" in [word.answer for word in plain.banked]


@pytest.mark.parametrize(
    ("word", "lang", "traps"),
    [
        ("knight", "en", {"K", "GH"}),
        ("necessary", "en", {"C", "SS", "A"}),
        ("station", "en", {"TI", "IO"}),
        ("thumb", "en", {"B"}),
        ("fenêtre", "fr", {"Ê"}),
        ("góra", "pl", {"Ó"}),
    ],
)
def test_the_hard_places_of_a_word(word, lang, traps):
    [word] = listed(word)
    found = [spot.places for spot in spots(word, lang) if spot.weight == TRAP]
    assert {word.answer[places.start : places.stop] for places in found} == traps


def test_gaps_fall_on_hard_places_and_grow_with_the_level():
    words = example("tricky.txt")
    easy, medium, hard = (sheets(words, level)[0] for level in LEVELS)
    assert 1.3 * gaps(easy) < gaps(medium) < gaps(hard) / 1.3
    assert len(easy.banked) == 20 and not medium.bank and not hard.bank
    assert not any(entry.shown.startswith("_") for entry in easy.words + medium.words)
    assert any(entry.shown.startswith("_") for entry in hard.words)
    hard_gaps = sum(
        entry.shown[match.start() : match.end()].count("_")
        for entry in medium.words
        for match in re.finditer(r"(.)\1|[AEIOUY]", entry.answer)
    )
    assert hard_gaps > 0.75 * gaps(medium)


@pytest.mark.parametrize("level", LEVELS)
def test_no_gap_invites_a_rude_word(level):
    words = listed("duck: It quacks", "shot: Fired", "glass: A pane", "count: 1, 2, 3")
    for puzzle in sheets(words, level, count=12, dictionary=Dictionary()):
        for entry in puzzle.words:
            assert not fitting(entry.shown, listed("fuck", "dick", "shit"), in_english=False)
            assert "ASS" not in entry.shown.split("_")


def test_an_umlaut_in_two_cells_is_one_letter_to_the_pupil():
    words = [Word("MUTTER", written="Mutter"), Word("MUETTER", written="Mütter")]
    for puzzle in sheets(words, "hard", count=6, dictionary=Dictionary()):
        assert all(entry.shown[1] == "U" for entry in puzzle.words)
    edited = Missing((Gapped.of(words[0], shown="M_TTER"), Gapped.of(words[1], shown="MUETT_R")))
    assert list(faults(edited, Dictionary())) == ["M_TTER could be MUETTER as well as MUTTER"]


def test_a_class_gets_different_sheets_even_from_short_words():
    assert len(set(sheets(listed("cat", "dog", "sun", "pig", "hen"), "easy", count=28))) > 24


def test_editing_a_clue_keeps_the_gaps():
    lists = listed("cat", "elephant"), listed("cat: A pet", "elephant: Large")
    plain, clued = ([x.shown for x in sheets(words)[0].words] for words in lists)
    assert plain == clued


@pytest.mark.parametrize(
    ("shown", "fault"), [("C_T", "could be"), ("CAT", "no gap"), ("D_T", "does not fit")]
)
def test_the_proof_finds_what_an_edit_has_broken(shown, fault):
    [puzzle] = sheets(listed("cat"))
    edited = Missing((replace(puzzle.words[0], shown=shown, ruled_out=()),))
    assert fault in next(faults(edited, english()))


@pytest.mark.parametrize("level", LEVELS)
def test_a_list_of_one_word_has_no_bank_and_still_one_answer(level):
    made = puzzlegen.make("missing", ["cat"], difficulty=level, seed=1)
    text = made.to_bytes("txt", no_key=True).decode()
    assert "CAT" not in text and "(not " in text
    assert not list(faults(made.puzzles[0], english()))


@pytest.mark.parametrize(
    ("words", "gaps"),
    [
        ("knee knock gnaw gnat wrap wrist", {"KN", "GN", "WR"}),
        ("station fiction motion nation section", {"TION"}),
        ("ba[dge] e[dge] [kn]ot", {"DGE", "KN"}),
    ],
)
def test_the_weeks_rule_gets_the_gaps(words, gaps):
    [puzzle] = puzzlegen.make("missing", words.split(), seed=1, suggest=False).puzzles
    pairs = (zip(word.answer, word.shown, strict=True) for word in puzzle.words)
    assert {"".join(a for a, b in each if b == "_") for each in pairs} == gaps


def test_a_pattern_that_would_suggest_a_rude_word_loses_one_letter():
    words = [Word(x.upper(), written=x, marked=(0, 1)) for x in ("wrong", "wrist", "wreck")]
    assert {x.shown for x in sheets(words)[0].words} == {"_RONG", "__IST", "__ECK"}


def test_the_letters_that_are_left_spell_nothing_rude():
    puzzles = [Maker([Word("WRONG")], english()).sheets([LEVELS["medium"]], x) for x in range(20)]
    assert "W_O_G" not in {next(each).words[0].shown for each in puzzles}


def test_a_sentence_stands_in_for_a_suggested_clue_but_not_for_the_teachers():
    words = [("breakfast", ""), ("together", "As one"), ("asleep", "")]
    sheet = puzzlegen.make("missing", words, suggest=True, seed=1).to_bytes("txt").decode()
    assert "I eat toast for ________ every morning." in sheet and "As one" in sheet
