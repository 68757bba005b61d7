import io
import re
from dataclasses import replace

import pypdf
import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.context import Context
from puzzlegen.printing.book.interior import set_interior
from puzzlegen.printing.book.rules import gutter
from puzzlegen.printing.paper import trim_size
from puzzlegen.publishing.saved import to_json
from tests.publishing.book.desk import CLUED, CROSSWORDS, DEDUCTIONS, DRAWN, MATCHES, SEARCHES
from tests.samples import (
    QUICK,
    common_words,
    document_of,
    drawn_pages,
    page_texts,
    quick_crossword,
    stray_marks,
)


def test_trim_sizes_and_gutters():
    assert trim_size("8.5 x 11") == (612, 792)
    assert trim_size("127x203.2mm") == pytest.approx(trim_size("5x8in"))
    inches = [gutter(pages) / 72 for pages in (150, 151, 300, 301, 501, 701)]
    assert inches == [0.375, 0.5, 0.5, 0.625, 0.75, 0.875]


@pytest.mark.parametrize(
    "top",
    [
        {"trim": "a5", "lang": "en", "author": "The Editors"},
        {"trim": "6x9", "large_print": True},
        {"trim": "8.5x11", "large_print": True},
    ],
)
def test_a_book_follows_the_print_rules_and_its_references_are_true(desk, top):
    pdf = desk.pdf(DRAWN, CLUED, DEDUCTIONS, MATCHES, **top)
    pages = page_texts(pdf)
    assert len(pages) % 2 == 0 and desk.said("at least 24") == (len(pages) < 24)

    lines = (drawn_pages(pdf)[2].extract_text() or "").replace(" .", "")
    contents = re.findall(r"^(\D.*?) (\d+)$", lines, re.MULTILINE)
    titles = ["How to play", "Grids", "Clues", "Rows", "Patterns", "Solutions"]
    assert [title.strip() for title, _ in contents] == titles
    assert all(title.strip() in pages[int(n) - 1].splitlines() for title, n in contents)

    def references(label):
        found = ((n, re.findall(rf"{label} on page (\d+)", x)) for n, x in enumerate(pages, 1))
        return [(n, int(target)) for n, targets in found for target in targets]

    assert len(references("Solution")) == 13
    assert references("Solution") == [(to, at) for at, to in references("Puzzle")]

    for number, page in enumerate(drawn_pages(pdf), 1):
        inner, outer = 0.625 * 72, 0.5 * 72
        assert not stray_marks(page, *((inner, outer) if number % 2 else (outer, inner)), 18)
        assert all(character["size"] >= 6.99 for character in page.chars)
        strokes = [x for x in page.lines + page.rects + page.curves if x["stroke"]]
        assert all(stroke["linewidth"] >= 0.75 for stroke in strokes)
        if re.search("^(Across|Down)", pages[number - 1], re.MULTILINE) and not page.rects:
            assert number % 2 or desk.said("must turn a leaf"), "clues must face their grid"
    assert not any(map(desk.said, ["type under", "lines under", "margins", "not embedded"]))
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    assert not reader.outline and not any("/Annots" in page for page in reader.pages)


def test_the_gutter_follows_the_page_count(desk):
    (desk.folder / "one.json").write_bytes(to_json(document_of(quick_crossword(["cat"]))))
    pdf = desk.pdf(CROSSWORDS | {"saved": ["one.json"] * 145})
    pages = drawn_pages(pdf)
    assert len(pages) > 150
    assert min(line["x0"] for line in pages[2].lines) == pytest.approx(0.75 * 72)


def test_a_board_too_fine_for_the_trim_gets_a_warning(desk):
    desk.pdf(CROSSWORDS | {"words": "everyday.txt", "max_words": 100, "size": 34})
    assert desk.said("type under 7 pt")


def test_the_front_matter_stands_on_its_conventional_sides(desk):
    pdf = desk.pdf(
        SEARCHES | {"words": ["pets.txt"] * 4, "introduction": "Start <b>here</b>."},
        title="Pets: A Very Long Title That Would Never Fit In A Running Head On Any Page",
        subtitle="For rainy days",
        author="The Editors",
        publisher="Small Press",
        copyright=2026,
        isbn="978-0-306-40615-7",
        dedication="For the cat",
        introduction="Welcome to\nthis book.\n\n- one\n- two",
        about="We like words.",
    )
    title, imprint, dedication, blank, contents, _, introduction, _, *rest = page_texts(pdf)
    assert all(text in title for text in ("For rainy days", "The Editors", "Small Press"))
    assert "© 2026 The Editors" in imprint and "ISBN 978-0-306-40615-7" in imprint
    assert (dedication.strip(), blank) == ("For the cat", "") and "Contents" in contents
    assert "Welcome to this book." in introduction and introduction.count("•") == 2
    assert "How to play" in introduction, "a few lines get no page of their own"
    assert "Start <b>here</b>." in rest[0] and "Puzzle 1 · Pets" in rest[0]
    assert rest[1].splitlines()[:2] == ["10", "Puzzle 2 · Pets"]
    assert "About the author" in rest[-2] and "We like words." in rest[-2] and not rest[-1]


@pytest.mark.parametrize("before", [1, 2])
@pytest.mark.parametrize("kind", ["crossword", "scramble"])
def test_one_long_puzzle_gives_its_whole_section_spreads_with_no_filler(desk, kind, before):
    section = {"title": "Part", "kind": kind, "words": ["pets.txt", "weather.csv", "few.txt"]}
    desk.write("few.txt", "lemon\nmelon\nolive\n")
    section |= {"effort": QUICK} if kind == "crossword" else {"max_words": 9}
    first = SEARCHES | {"words": ["pets.txt"] * before}
    pdf = desk.pdf(first, section, large_print=True, trim="7x10")
    texts = page_texts(pdf)
    starts = [n for n, text in enumerate(texts, 1) if "Solution on page" in text][before:]
    assert starts[0] % 2 == 0 and starts == [starts[0] + n for n in (0, 2, 4)]
    assert not desk.said("turn a leaf") and "Notes" not in "".join(texts)
    pages = drawn_pages(pdf)
    assert len({round(box["width"], 1) for n in starts for box in pages[n - 1].rects}) <= 1


def test_large_print_is_large_and_has_no_smaller_cells(desk):
    section = CROSSWORDS | {"words": "animals.txt", "difficulty": "easy"}
    small, large = (
        drawn_pages(desk.pdf(section, trim="letter", large_print=x)) for x in (False, True)
    )
    sides = [next(x for x in pages if x.rects).rects[0]["width"] for pages in (small, large)]
    assert sides[0] <= sides[1]
    text = "".join(page.extract_text() for page in large[3:])
    assert all(part in text for part in ("Word bank", "RABBIT", "Across"))
    least = [
        min((x["size"] for x in page.chars if x["text"].isalpha()), default=99) for page in large
    ]
    solutions = next(n for n, page in enumerate(large) if "Puzzle on page" in page.extract_text())
    assert min(least[:solutions]) >= 15.99 and min(least) >= 13.99


def test_a_page_that_is_too_small_names_its_section_in_the_manifests_terms(desk):
    with pytest.raises(
        PuzzlegenError, match=r'section 2 \("Searches"\): .* a smaller size.*\s+section 3'
    ):
        desk.pdf(MATCHES, *[SEARCHES | {"size": 30}] * 2, large_print=True)


def test_the_solutions_never_end_with_a_page_of_a_few_lines(desk):
    project = desk.open(
        DEDUCTIONS | {"count": 40, "difficulty": "easy"}, large_print=True, trim="5x8"
    )
    book = project.make(Context()).book
    (chapter,) = book.chapters

    def notes_by_page(count):
        fewer = replace(chapter, puzzles=chapter.puzzles[:count])
        interior = set_interior(replace(book, chapters=[fewer]))
        texts = page_texts(interior.to_pdf(range(1, len(interior.pages) + 1)))
        return [text.count("Puzzle on page") for text in texts if "Puzzle on page" in text]

    pageful = notes_by_page(40)[0]
    first, last = notes_by_page(pageful + 1)
    assert first + last == pageful + 1 and last >= 3


def test_one_tight_word_search_costs_its_section_no_second_pages(desk):
    desk.write("long.txt", "\n".join(common_words(20, 12, 14)))
    section = SEARCHES | {"words": ["animals.txt", "long.txt", "kitchen.txt"], "size": 17}
    texts = page_texts(desk.pdf(section, large_print=True, trim="letter"))
    assert [n for n, text in enumerate(texts, 1) if "Solution on page" in text] == [5, 6, 7]
    assert not desk.said("not large print")


def test_a_facing_word_list_fills_its_page(desk):
    section = SEARCHES | {"words": "animals.txt", "size": 22}
    pages = drawn_pages(desk.pdf(section, large_print=True, trim="letter"))
    (page,) = [page for page in pages if "RABBIT" in page.extract_text()]
    assert page.page_number % 2 and max(tick["bottom"] for tick in page.curves) > page.height / 2
