import io

import pypdf
import pypdfium2
import pytest
from PIL import Image

from puzzlegen import PuzzlegenError
from puzzlegen.kinds import KINDS
from puzzlegen.printing.book.cover.design import Design, draw_cover
from puzzlegen.printing.book.cover.lettering import puzzles_noun
from puzzlegen.printing.book.cover.template import draw_template
from puzzlegen.printing.book.cover.wrap import Wrap
from puzzlegen.printing.book.model import PHRASES, Book, Matter
from puzzlegen.printing.style import Style
from puzzlegen.publishing.jobs import job_named
from tests.publishing.book.desk import CROSSWORDS, SEARCHES
from tests.samples import QUICK, drawn_pages, page_texts

LONG = "The Really Quite Enormous Book of Très Éclectique Word Searches for Long Evenings"


def cover_of(desk, wrap, title="Pets"):
    matter = Matter(title=title, subtitle=title, author="The Editors", publisher="Small Press")
    book = Book(matter, wrap.trim, Style(phrases=PHRASES), desk.chapters(SEARCHES))
    return draw_cover(
        book, wrap, Design("navy", "A blurb. " * 30, None, False), is_large_print=True
    )


def picture(pdf):
    """At a pixel a point."""
    return pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("RGB")


def test_the_published_check_figures_hold(desk):
    wrap = Wrap((432, 648), 240, "cream")
    cover = cover_of(desk, wrap).pdf
    (page,), (guide,) = drawn_pages(cover), drawn_pages(draw_template(wrap, "Pets"))
    for each in page, guide:
        assert (each.width / 72, each.height / 72) == pytest.approx((12.85, 9.25))
    barcode = 3.875, 7.675, 5.875, 8.875
    boxes = [tuple(round(x[k] / 72, 3) for k in ("x0", "top", "x1", "bottom")) for x in guide.rects]
    assert {barcode, (0.375, 0.375, 5.875, 8.875), (6.975, 0.375, 12.475, 8.875)} < set(boxes)
    assert sorted(round(line["x0"] / 72, 3) for line in guide.lines) == [6.125, 6.725]
    image = picture(cover)
    inside = [
        round(inches * 72) + inset for inches, inset in zip(barcode, (1, 1, -1, -1), strict=True)
    ]
    assert [color for _, color in image.crop(inside).getcolors()] == [(255, 255, 255)]
    for fold in 441, 484:
        assert len(image.crop((fold - 4, 0, fold + 4, 665)).getcolors()) == 1


@pytest.mark.parametrize(
    ("trim", "pages", "title", "has_spine_text"),
    [
        ((6, 9), 78, "Pets", False),
        ((8.5, 11), 108, "Pets", True),
        ((4, 6), 800, LONG, True),
        ((8.25, 6), 300, LONG, True),
    ],
)
def test_all_text_is_in_the_safe_areas(desk, trim, pages, title, has_spine_text):
    (width, height), spine = trim, pages * 0.002252
    cover = cover_of(desk, Wrap((width * 72, height * 72), pages, "white"), title)
    fold = 0.125 + width
    areas = {
        "back": (0.375, fold - 0.25),
        "spine": (fold + 0.0625, fold + spine - 0.0625),
        "front": (fold + spine + 0.25, fold + spine + width - 0.25),
    }
    texts = dict.fromkeys(areas, "")
    for x in drawn_pages(cover.pdf)[0].chars:
        left, right = x["x0"] / 72 + 0.001, x["x1"] / 72 - 0.001
        (name,) = (name for name, (a, b) in areas.items() if a <= left and right <= b)
        assert 0.375 <= x["top"] / 72 < x["bottom"] / 72 <= height - 0.125
        texts[name] += x["text"]
    assert title[:4] in texts["front"] and "A blurb." in texts["back"]
    assert (title in texts["spine"]) == has_spine_text == (not cover.notes)


def test_the_cover_shows_a_real_puzzle_and_claims_only_what_is_true(desk):
    twice = SEARCHES | {"words": ["pets.txt"] * 2}
    (text,) = page_texts(desk.cover(twice, large_print=True))
    ((puzzle, _),) = desk.puzzles(twice, large_print=True)
    assert "LARGE PRINT" in text and "2 puzzles" in text
    assert "".join(puzzle.letters.values()) in "".join(text.split())
    for other in (
        SEARCHES | {"title": "Small", "large_print": False},
        CROSSWORDS | {"words": "everyday.txt", "max_words": 60, "size": 26, "reveal": 3},
    ):
        assert (
            "large print" not in page_texts(desk.cover(twice, other, large_print=True))[0].lower()
        )
    assert desk.said('("Grids") is not large print')


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_makes_a_cover(desk, kind):
    source = (
        {"words": "weather.csv", "max_words": 9} if job_named(kind).takes_list else {"count": 1}
    )
    own = {
        "crossword": {"effort": QUICK},
        "sort": {"focus": "n,t"},
        "cloze": {"passage": "weather.csv"},
    }
    cover = desk.cover(
        {"title": "Part", "kind": kind} | source | own.get(kind, {}), cover={"color": "#00f"}
    )
    middle = picture(cover).crop((580, 250, 740, 450))
    assert (
        max(middle.getcolors(10**5))[1] != (0, 0, 255) and middle.convert("L").getextrema()[0] < 80
    )


@pytest.mark.parametrize(("pixels", "is_sharp"), [((1163, 1875), True), ((1163, 1800), False)])
def test_an_image_fills_the_front_upright_with_a_warning_under_300_dpi(desk, pixels, is_sharp):
    upright = Image.new("RGB", pixels, "red")
    upright.paste("blue", (0, pixels[1] // 2, *pixels))
    (exif := Image.Exif())[274] = 6  # as a camera that was held upright saves it
    upright.transpose(Image.Transpose.ROTATE_90).save(desk.folder / "art.png", exif=exif)
    cover = desk.cover(SEARCHES, trim="4x6", cover={"image": "art.png"})
    image = picture(cover)
    corners = [image.getpixel((image.width - 3, y)) for y in (2, image.height - 3)]
    assert corners == [(255, 0, 0), (0, 0, 255)]
    assert desk.said("art.png prints at 288 dpi") != is_sharp == (not desk.said("dpi"))
    assert len(pypdf.PdfReader(io.BytesIO(cover)).pages[0].images) == 1


def test_too_many_pixels_and_too_long_a_blurb_are_refused(desk):
    Image.new("1", (8_000, 7_000)).save(desk.folder / "huge.png")
    with pytest.raises(PuzzlegenError, match="over 50 million pixels"):
        desk.open(SEARCHES, cover={"image": "huge.png"})
    with pytest.raises(PuzzlegenError, match='cover: "back" does not fit'):
        desk.cover(SEARCHES, cover={"back": "Many words. " * 900})


def test_the_noun_agrees_with_the_number():
    def nouns(lang):
        return [puzzles_noun(n, Style(lang=lang, phrases=PHRASES)) for n in (1, 12, 21, 24)]

    assert nouns("en") == ["puzzle", "puzzles", "puzzles", "puzzles"]
    assert nouns("pl") == ["łamigłówka", "łamigłówek", "łamigłówek", "łamigłówki"]
    assert nouns("ru") == ["задание", "заданий", "задание", "задания"]
