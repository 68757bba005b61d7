from itertools import combinations
from statistics import mode

import pytest

import puzzlegen
from puzzlegen.document import Document, Sheet
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import kind_named
from puzzlegen.printing import fitting
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.keys import pour_keys
from puzzlegen.printing.page import Box, Figure, Writing
from puzzlegen.printing.style import Style
from puzzlegen.publishing.views import key_parts
from tests.kinds.lists import LEVELS, common_words, example, pages_of
from tests.samples import drawn_pages

KINDS = ("scramble", "missing", "pairs", "bingo", "practice")
SCIENCE = example("science.txt")
LONG = [(x.written, y.clue) for x, y in zip(example("tricky.txt"), SCIENCE, strict=False)]
LONGEST = [
    *LONG[:7],
    ("pneumonoultramicroscopicsilicovolcanoconiosis", "A long clue. " * 30),
    ("a bird in the hand is worth two in the bush", "x" * 120),
]
LETTER, SMALL_BOOK = Box(0, 0, 528, 708), Box(0, 0, 230, 370)
SIX_BY_NINE = Box(0, 0, 351, 520)


def drawn(kind, words, frame, large_print=False, **options):
    """The pages of a sheet, and of its key."""
    puzzles = puzzlegen.make(kind, words, seed=1, **options).puzzles
    sheets = [Sheet(kind, (puzzle,), f"A{number}") for number, puzzle in enumerate(puzzles)]
    record = kind_named(kind)
    style = Style(large_print=large_print, is_in_book=frame != LETTER)
    sheet, key = Flow(style.face, frame), Flow(style.face, frame)
    sheet.new_page()
    fitting.draw(sheet, record.view_of(puzzles[0], style).parts, style)
    key.new_page()
    pour_keys(key, key_parts(Document(kind, tuple(sheets)), sheets, style), style.for_keys())
    return sheet.pages, key.pages


def marks(pages, sort):
    return [mark for page in pages for mark in page.marks if isinstance(mark, sort)]


def assert_tidy(pages, frame):
    for page in pages:
        boxes = [
            Box(x, base - size * 0.7, page.face.width(text, size, bold="Bold" in font), size * 0.7)
            for x, base, text, font, size, _ in marks([page], Writing)
        ]
        points = [point for x in marks([page], Figure) for point in x.points()]
        assert boxes
        points += [corner for box in boxes for corner in (box[:2], (box.right, box.bottom))]
        for x, y in points:
            assert -1 <= x <= frame.right + 1 and -1 <= y <= frame.bottom + 1
        for a, b in combinations(boxes, 2):
            across = min(a.right, b.right) - max(a.left, b.left)
            assert across < 0.1 or min(a.bottom, b.bottom) - max(a.top, b.top) < 0.1


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("kind", KINDS)
def test_twenty_long_words_with_definitions_fit_one_page(kind, paper):
    for level in LEVELS:
        document = puzzlegen.make(kind, LONG, seed=1, difficulty=level)
        [page] = pages_of(document, paper=paper, no_key=True)
        assert level not in page.lower()


@pytest.mark.parametrize("kind", KINDS)
def test_large_print_is_large(kind):
    sheet, key = drawn(kind, LONG, LETTER, large_print=True, difficulty="easy", copies=2)
    assert min(mark.size for mark in marks(sheet, Writing)) >= 16
    assert min(mark.size for mark in marks(key, Writing)) >= 14
    assert_tidy(sheet + key, LETTER)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("words", "frame"), [(LONGEST, LETTER), (LONG, SMALL_BOOK)])
def test_awkward_pages_stay_tidy_and_within_a_printers_rules(kind, words, frame):
    options = {"message": "A secret, and quite a long one!"} if kind == "scramble" else {}
    sheet, key = drawn(kind, words, frame, difficulty="easy", **options)
    assert_tidy(sheet + key, frame)
    assert min(mark.size for mark in marks(sheet + key, Writing)) >= 7
    assert all(mark.weight == 0 or mark.weight >= 0.75 for mark in marks(sheet + key, Figure))


@pytest.mark.parametrize("kind", ["scramble", "missing", "pairs", "practice"])
def test_two_hundred_words_run_on_with_every_number(kind):
    words = [(word.answer, f"Clue {word.answer[::-1]}") for word in common_words(200, seed=4)]
    sheet, _ = drawn(kind, words, LETTER, difficulty="easy")
    assert {mark.text for mark in marks(sheet, Writing)} >= set(map(str, range(1, 201)))
    assert len(sheet) <= 12
    assert_tidy(sheet[:1] + sheet[-1:], LETTER)


@pytest.mark.parametrize("kind", ["scramble", "missing", "pairs", "practice"])
def test_large_print_fits_the_smallest_book(kind):
    sheet, key = drawn(kind, LONG, SMALL_BOOK, large_print=True, difficulty="hard")
    assert_tidy(sheet + key, SMALL_BOOK)


def test_a_card_whose_words_cannot_fit_is_refused():
    with pytest.raises(PuzzlegenError, match="--size 3"):
        drawn("bingo", LONG, SMALL_BOOK, large_print=True)


def test_a_group_of_pairs_stays_on_one_page():
    words = [(word.written, word.clue) for word in SCIENCE]
    sheet, _ = drawn("pairs", words, LETTER, difficulty="hard")
    numbers = [[x.text for x in marks([page], Writing) if x.text.isdigit()] for page in sheet]
    assert list(map(len, numbers)) == [18, 17]


@pytest.mark.parametrize("level", LEVELS)
def test_practice_has_her_spelling_and_a_slip_without_it(level):
    spellings = ["February", "pH", "NATO", "ice cream"]
    [page], _ = drawn("practice", spellings, LETTER, difficulty=level)
    texts = [mark.text for mark in marks([page], Writing)]
    rows, slip = texts[: texts.index("Spelling test")], texts[texts.index("Spelling test") :]
    assert [rows.count(word) for word in spellings] == [2 if level == "easy" else 1] * 4
    assert ("Copy" in rows, "Trace" in rows) == (level == "medium", level == "easy")
    assert {"1", "4", "/ 4"} <= set(slip) and not set(spellings) & set(slip)
    assert ("F" in slip) == (level == "easy")


def test_a_word_too_long_for_its_square_is_split_at_a_syllable():
    words = ["photosynthesis", *(word.answer for word in common_words(23, seed=5))]
    sheet, _ = drawn("bingo", words, LETTER, large_print=True)
    texts = [mark.text for mark in marks(sheet, Writing)]
    start = next(place for place, text in enumerate(texts) if text.startswith("PHOTO"))
    assert texts[start : start + 2] == ["PHOTO-", "SYNTHESIS"]


def box_side(document, **looks):
    """The commonest height of the shapes on the first page."""
    page = drawn_pages(document.to_bytes(no_key=True, paper="letter", **looks))[0]
    return mode(round(shape["height"], 1) for shape in page.curves if shape["height"] > 10)


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("missing", {"Geschwindigkeitsbegrenzung": "speed limit", "Eichhörnchen": "squirrel"}),
        ("scramble", {f"{x}at": f"Clue {x}" for x in "bcfhmprsv"}),
        ("bingo", LONG[:8]),
    ],
)
def test_large_print_never_has_smaller_boxes(kind, words):
    document = puzzlegen.make(kind, words, lang="de", seed=1)
    assert box_side(document, large_print=True) >= box_side(document)


def test_large_print_takes_smaller_boxes_sooner_than_a_third_page():
    document = puzzlegen.make("scramble", [word for word, _ in LONG], seed=1)
    assert len(pages_of(document, large_print=True, paper="letter", no_key=True)) == 2


def test_short_words_have_their_practice_lines_side_by_side_on_a_narrow_page():
    words = [word.written for word in example("spelling.txt")]
    sheet, _ = drawn("practice", words, SIX_BY_NINE, large_print=True)
    assert len(sheet) == 3
    assert_tidy(sheet, SIX_BY_NINE)


def test_a_group_of_pairs_stays_on_one_narrow_page():
    words = [(word.written, word.clue) for word in example("weather.csv")]
    sheet, _ = drawn("pairs", words, SIX_BY_NINE, large_print=True)
    assert [sum(x.text.isdigit() for x in marks([page], Writing)) for page in sheet] == [7, 7, 6]
    assert_tidy(sheet, SIX_BY_NINE)


def test_a_clue_too_long_for_a_column_of_pairs_takes_the_whole_width():
    sheet, _ = drawn("pairs", [*LONGEST, ("tea", "A long clue " * 70)], LETTER, large_print=True)
    assert_tidy(sheet, LETTER)
