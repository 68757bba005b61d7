import json

import pytest

import puzzlegen
from puzzlegen.words.school import is_easy, is_school_word
from tests.samples import page_texts

OWN = ["planet", "naked", "zorba", "apple"]


def words_of(document):
    return [word for x in document.puzzles for word in (x.answer, *(row.guess for row in x.rows))]


@pytest.fixture
def answers(tmp_path):
    (tmp_path / "answers.txt").write_text("\n".join(OWN))
    return tmp_path / "answers.txt"


def test_an_easy_class_set_has_only_words_that_a_child_reads():
    document = puzzlegen.make("wordle", difficulty="easy", copies=8, seed=1)
    assert all(map(is_easy, words_of(document))) and not document.notices


def test_harder_sheets_have_school_words():
    words = words_of(puzzlegen.make("wordle", difficulty="hard", count=40, seed=1))
    assert all(map(is_school_word, words)) and not all(map(is_easy, words))


def test_where_easy_words_run_out_harder_ones_follow_with_a_notice():
    document = puzzlegen.make("wordle", difficulty="easy", length=12, count=20, seed=1)
    assert len(document.puzzles) == 20 and all(map(is_school_word, words_of(document)))
    assert is_easy(document.puzzles[0].answer) and not is_easy(document.puzzles[-1].answer)
    [notice] = document.notices  # and none about answers that we drew and put back
    assert "too few easy words of 12 letters" in notice


def test_own_answers_stand_and_their_rows_are_still_easy(answers):
    document = puzzlegen.make("wordle", answers=answers, difficulty="easy", seed=1)
    assert {puzzle.answer for puzzle in document.puzzles} == set(map(str.upper, OWN))
    assert all(is_easy(row.guess) for puzzle in document.puzzles for row in puzzle.rows)
    assert not document.notices


def test_a_list_of_words_gives_a_puzzle_for_each():
    words = [*OWN, "river", "cloud", "tiger", "stone"]
    assert len(puzzlegen.make("wordle", words, seed=1).puzzles) == len(words)


def test_the_bank_is_in_every_format_and_is_saved(answers, tmp_path):
    puzzlegen.make("wordle", answers=answers, bank=True, seed=1).save(tmp_path / "saved.json")
    document = puzzlegen.load(tmp_path / "saved.json")
    bank = "APPLE, NAKED, PLANET, ZORBA"
    assert f"Word bank: {bank}" in document.to_bytes("txt", no_key=True).decode()
    printed = " ".join(page_texts(document.to_bytes("pdf"))[0].split())
    assert f"Word bank {bank.replace(',', '')}" in printed
    assert b"ZORBA" in document.to_bytes("svg", no_key=True)


def test_there_is_no_bank_unless_it_is_asked_for(answers):
    document = puzzlegen.make("wordle", answers=answers, seed=1)
    assert b"ZORBA" not in document.to_bytes("txt", no_key=True)
    assert "bank" not in json.loads(document.to_bytes("json"))["puzzles"][0]
