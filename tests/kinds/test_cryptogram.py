import json
import re
from dataclasses import replace
from itertools import islice

import pytest

import puzzlegen
from puzzlegen.context import Context
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import kind_named
from puzzlegen.kinds.cryptogram.quotes import quotes_in
from puzzlegen.publishing.book.project import BookProject
from puzzlegen.source import Source
from puzzlegen.words import english
from tests.filling.rules import readings
from tests.samples import drawn_pages

LINE = "Patient gardeners harvest the sweetest strawberries."


@pytest.mark.parametrize(
    ("content", "text", "author"),
    [
        ("Be kind. — Ann Roe", "Be kind.", "Ann Roe"),
        ("Be kind - Ann Roe", "Be kind", "Ann Roe"),
        ("Be kind -- A. B. Roe", "Be kind", "A. B. Roe"),
        ("“Be kind.” Ann Roe Jr.", "Be kind.", "Ann Roe Jr."),
        ("1. Be kind. (Ann Roe)", "Be kind.", "Ann Roe"),
        ("Quote\tAuthor\r\nBe kind\tann roe\r\n", "Be kind", "ann roe"),
        ("Be kind.\n— Ann Roe\n\n", "Be kind.", "Ann Roe"),
        ("Be kind - it is free.", "Be kind - it is free.", ""),
        ("Be kind — I am.", "Be kind — I am.", ""),
        ('"Go," she said, "now."', '"Go," she said, "now."', ""),
    ],
)
def test_an_author_is_told_from_the_text(content, text, author):
    (quote,) = quotes_in(Source("quotes.txt", content.encode()), None, None)
    assert (quote.text, quote.author) == (text, author)


@pytest.mark.parametrize(
    "content",
    [
        'Our sayings\nNo,Author,Quote\n1,Ann Roe,"Be kind,\nalways"\n2,,Be brave\n',
        "Ann Roe;Be kind, always\n;Be brave\n",
    ],
)
def test_a_spreadsheets_export_has_its_authors_in_a_column(content):
    file = Source("quotes.csv", content.encode())
    found = [quote[:2] for quote in quotes_in(file, None, None)]
    assert found == [("Be kind, always", "Ann Roe"), ("Be brave", "")]


@pytest.mark.parametrize("line", [LINE, "Honey never goes bad."])
def test_just_enough_letters_are_given_for_one_reading(line):
    (puzzle,) = puzzlegen.make("cryptogram", [line], seed=1).puzzles

    def count(given):
        return len(list(islice(readings(line.upper()[:-1].split(), given, english()), 2)))

    assert count(puzzle.given) == 1
    assert all(count(set(puzzle.given) - {letter}) == 2 for letter in puzzle.given)
    assert sorted(puzzle.cipher) == sorted(puzzle.cipher.values())
    assert all(letter != printed for letter, printed in puzzle.cipher.items())


def test_letters_that_only_a_name_has_are_given():
    (puzzle,) = puzzlegen.make("cryptogram", [f"Zoltek's café: {LINE}"], seed=1).puzzles
    assert set("ZOLK") <= set(puzzle.given) and "CAFE" in puzzle.letters


def test_an_easier_level_gives_more():
    easy, hard = (
        puzzlegen.make("cryptogram", [LINE], difficulty=x, seed=1).puzzles[0]
        for x in ("easy", "hard")
    )
    assert set(easy.given) > set(hard.given)


def test_a_line_that_will_not_do_is_named():
    made = puzzlegen.make("cryptogram", [LINE, "Привет, мир", LINE.lower(), "Zqx"], count=4, seed=1)
    assert len(made.puzzles) == 1
    assert [f"line {n}:" in " ".join(made.notices) for n in (1, 2, 3, 4)] == [False, *[True] * 3]
    with pytest.raises(PuzzlegenError, match="no line that makes"):
        puzzlegen.make("cryptogram", [""])


def test_the_command_takes_a_pipe_or_our_facts(run, tmp_path):
    piped = run("cryptogram", "--seed", 1, stdin=f"{LINE} — Ann Roe\n").stdout
    assert LINE in piped and "— Ann Roe" in piped
    assert run("cryptogram", "list:facts", "facts.json", "--count", 8).returncode == 0
    puzzles = json.loads((tmp_path / "facts.json").read_text("utf-8"))["puzzles"]
    assert len({puzzle["text"] for puzzle in puzzles}) == 8


def test_no_word_breaks_across_lines():
    line = "Twenty-six well-known long-distance runners thought about their sixty-seven medals."
    made = puzzlegen.make("cryptogram", [line], seed=1)
    words = line.upper().translate(str.maketrans(made.puzzles[0].cipher)).split()
    shown = [made.to_bytes("txt").decode()]
    for width in (70, 100, 130):
        (page,) = drawn_pages(made.to_bytes("pdf", clip_width=width))
        shown.append(page.extract_text())
    for text in shown:
        assert all(re.sub("[-.]", "", x) in re.sub("[-. ]", "", text) for x in words)


def test_a_books_sections_share_out_the_lines(tmp_path):
    (tmp_path / "lines.txt").write_text("".join(f"{LINE} {x}\n" for x in ("Yes", "No", "So", "Oh")))
    section = '[[section]]\ntitle = "S"\nkind = "cryptogram"\npassage = "lines.txt"\ncount = 2\n'
    (book := tmp_path / "book.toml").write_text(f'title = "B"\n{section * 2}')
    for seed in range(3):
        chapters = BookProject.read(book, print, seed=seed).make(Context()).book.chapters
        assert len({x.puzzle.text for chapter in chapters for x in chapter.puzzles}) == 4
    book.write_text(f'title = "B"\n{section * 3}')
    with pytest.raises(PuzzlegenError, match="0 unused lines"):
        BookProject.read(book, print, seed=1).make(Context())


def test_the_proof_finds_a_letter_that_is_not_settled():
    (made,) = puzzlegen.make("cryptogram", [LINE], seed=1).puzzles
    faults = kind_named("cryptogram").faults
    assert not any(faults([made], english()))
    bare = replace(made, text="Cat", cipher={"C": "X", "A": "Y", "T": "Z"}, given=())
    assert "don't settle" in next(iter(faults([bare], english())))
