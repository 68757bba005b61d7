import io

import pytest
from PIL import Image, ImageDraw

from puzzlegen import PuzzlegenError
from puzzlegen.kinds.wordsearch.model import Size
from puzzlegen.kinds.wordsearch.shapes import OUTLINES, silhouette
from tests.kinds.wordsearch.samples import FEW, placed, puzzle

CORNER = ["##....", "##....", "######", "######"]


def drawn(cells, size):
    rows = range(size.height)
    return ["".join(".#"[(x, y) in cells] for x in range(size.width)) for y in rows]


def png(picture):
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def corner(mode, paper, ink):
    picture = Image.new(mode, (100, 100), paper)
    for box in ((20, 30, 39, 69), (20, 50, 79, 69)):
        ImageDraw.Draw(picture).rectangle(box, fill=ink)
    return png(picture)


def test_a_diamond():
    size = Size(5, 5)
    assert drawn(OUTLINES["diamond"].cells(size), size) == [
        "..#..",
        ".###.",
        "#####",
        ".###.",
        "..#..",
    ]


@pytest.mark.parametrize("name", OUTLINES)
def test_each_shape_takes_every_word_and_is_mirrored(name):
    made = puzzle(shape=name.title())
    outside = [[letter == "." for letter in row] for row in made["grid"]]
    assert placed(made) == FEW and outside[0][0] and all(row == row[::-1] for row in outside)


@pytest.mark.parametrize(
    ("mode", "paper", "ink"),
    [
        ("1", 1, 0),
        ("RGB", "ivory", "navy"),
        ("RGBA", (0, 0, 0, 0), (0, 0, 0, 255)),
        ("I;16", 60_000, 9_000),
    ],
)
def test_a_pictures_dark_part_is_cropped_and_keeps_its_proportions(mode, paper, ink):
    shape, size = silhouette(corner(mode, paper, ink), "a.png"), Size(6, 6)
    assert drawn(shape.cells(size), size) == ["......", *CORNER, "......"]


def test_a_picture_file_shapes_the_grid(tmp_path):
    (tmp_path / "corner.png").write_bytes(corner("L", 255, 0))
    made = puzzle(shape=tmp_path / "corner.png", size="12x8")
    assert placed(made) == FEW and made["grid"][0].endswith("." * 8) and "." not in made["grid"][7]


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"GIF89a", "not a PNG"),
        (corner("L", 255, 0)[:70], "damaged"),
        (png(Image.new("L", (9, 9), 200)), "no dark part"),
        (png(Image.new("1", (6_000, 5_000))), "over 25,000,000 pixels"),
    ],
    ids=range(4),
)
def test_a_picture_that_will_not_do(data, complaint):
    with pytest.raises(PuzzlegenError, match=complaint):
        silhouette(data, "a.png")
