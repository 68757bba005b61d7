import io
from functools import cache
from itertools import pairwise

import pytest
from PIL import Image, ImageOps

import puzzlegen
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import KINDS
from puzzlegen.publishing.jobs import job_named
from tests.samples import EXAMPLES, check_margins, drawn_pages, page_texts

MM = 72 / 25.4


@cache
def sample(kind):
    job, options = job_named(kind), {"focus": "e,t"} if kind == "sort" else {}
    words = EXAMPLES / "words" / "weather.csv" if job.takes_list else None
    text = EXAMPLES / "passage.txt" if kind == "cloze" else ["Honey never goes bad. - Ann Roe"]
    return puzzlegen.make(kind, text if job.takes_passage else words, seed=1, **options)


@pytest.mark.parametrize("kind", KINDS)
def test_a_clipping_is_the_puzzle_alone_cropped(kind):
    made = sample(kind)
    pages = page_texts(made.to_bytes("pdf", clip=True, footer="Class 4"))
    assert len(pages) == len(made.puzzles)
    assert not [x for x in ("Name:", "Date:", "Seed", "Class 4", "Solution") if x in "".join(pages)]
    picture = Image.open(io.BytesIO(made.to_bytes("png", clip=True)))
    left, top, right, bottom = ImageOps.invert(picture).getbbox()
    assert round(picture.info["dpi"][0]) == 300
    assert max(left, top, picture.width - right, picture.height - bottom) < 30


@pytest.mark.parametrize("kind", KINDS)
def test_a_clipping_and_its_key_keep_within_their_column(kind):
    for part, width in [("sheets", 60), ("sheets", 120), ("key", 60)]:
        for page in drawn_pages(sample(kind).to_bytes("pdf", part=part, clip_width=f"{width}mm")):
            assert page.width == pytest.approx(width * MM, abs=0.01)
            assert all(0 <= x["x0"] <= x["x1"] <= page.width for x in page.chars + page.curves)


def test_a_crosswords_svg_clipping_has_its_clues():
    assert b"Across" in sample("crossword").to_bytes("svg", clip=True)


@pytest.mark.parametrize(
    ("paper", "size"),
    [("A5", (148, 210)), ("half-letter", (139.7, 215.9)), ("240x170mm", (240, 170))],
)
def test_other_papers(paper, size):
    pdf = sample("codeword").to_bytes("pdf", paper=paper, no_name_line=True)
    page = drawn_pages(pdf)[0]
    assert (page.width / MM, page.height / MM) == pytest.approx(size, abs=0.01)
    assert "Name" not in page_texts(pdf)[0] and "Date" not in page_texts(pdf)[0]
    check_margins(pdf)


@pytest.mark.parametrize("option", [{"paper": "1x1"}, {"paper": "big"}, {"clip_width": "5mm"}])
def test_a_wrong_size_says_what_is_allowed(option):
    with pytest.raises(PuzzlegenError, match="such as"):
        sample("quick").to_bytes("pdf", **option)


@pytest.mark.parametrize("looks", [{"clip": True}, {"no_key": True}])
def test_last_times_solution_shares_the_page(looks, tmp_path):
    last = puzzlegen.make("quick", seed=2)
    last.save(previous := tmp_path / "last.json")
    (text,) = page_texts(sample("quick").to_bytes("pdf", previous=previous, **looks))
    inset = "".join(text.partition("Last time's solution")[2].split())
    assert last.puzzles[0].entries[0].answer in inset


@pytest.mark.parametrize("paper", ["a5", "half-letter"])
@pytest.mark.parametrize("seed", [2, 3, 4])
def test_a_quick_crossword_fits_a_small_page(paper, seed):
    assert (
        len(page_texts(puzzlegen.make("quick", seed=seed).to_bytes(paper=paper, no_key=True))) == 1
    )


def test_a_clue_in_words_starts_where_the_pictures_do():
    words = [("cat", "🐈"), ("tact", "Kindness in speech"), ("act", "Kindness in deeds")]
    [page] = drawn_pages(puzzlegen.make("crossword", words, seed=1).to_bytes(no_key=True))
    words = page.extract_words()
    assert all(b["x0"] - a["x1"] < 15 for a, b in pairwise(words) if b["text"] == "Kindness")


def test_a_smaller_head_saves_a_second_page():
    made = puzzlegen.make("match", seed=1)
    [page] = page_texts(made.to_bytes(paper="letter", large_print=True, no_key=True))
    assert "Name:" in page and "Score:" in page
