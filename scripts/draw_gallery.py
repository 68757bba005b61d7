"""Redraw the gallery: the first page of each kind, the README's pack, the looks and the books.

python -m scripts.draw_gallery
"""

import io
import tomllib
from pathlib import Path

from PIL import Image

import puzzlegen
from puzzlegen.kinds import KINDS
from puzzlegen.printing.looks import LOOKS
from puzzlegen.publishing.book.starters import Starter, starter_text

ROOT = Path(__file__).parent.parent
WORDS = ROOT / "examples" / "words"
DPI, BOOK_DPI, GAP = 70, 56, 6
BOOK_PAGES: dict[Starter, tuple[int, ...]] = {
    "large-print": (10, 60, 114),
    "variety": (8, 33, 36, 55),
    "children": (7, 8, 9),
}

SAMPLES = {
    "crossword": {"words": WORDS / "weather.csv", "every_word": True, "title": "Weather"},
    "wordsearch": {"words": WORDS / "ocean.txt", "shape": "heart", "title": "The Ocean"},
    "scramble": {"words": WORDS / "beginners.txt", "message": "Well done!", "lowercase": True},
    "missing": {"words": WORDS / "tricky.txt", "difficulty": "easy", "lowercase": True},
    "pairs": {
        "words": WORDS / "fr-maison.txt",
        "lang": "fr",
        "sheet_lang": "en",
        "lowercase": True,
    },
    "bingo": {"words": WORDS / "animals.txt"},
    "practice": {"words": WORDS / "beginners.txt", "difficulty": "easy", "font": "school"},
    "quick": {"theme": WORDS / "garden.txt", "no_name_line": True},
    "codeword": {"no_name_line": True},
    "cryptogram": {"words": "list:facts", "no_name_line": True},
    "quiz": {"words": "list:space", "max_words": 12},
    "cloze": {"words": ROOT / "examples" / "passage.txt", "difficulty": "easy"},
    "sort": {"words": "list:kn-gn-wr", "difficulty": "easy"},
    "cards": {"words": "list:farm", "pictures": True, "style": "domino", "max_words": 12},
    "ladder": {},
    "wordle": {"difficulty": "easy"},
    "match": {"pattern": "ate"},
}


def main() -> None:
    folder = ROOT / "docs" / "gallery"
    folder.mkdir(exist_ok=True)
    for kind in KINDS:
        sheet = puzzlegen.make(kind, seed=1, **SAMPLES[kind])
        picture = opened(sheet.to_bytes("png", dpi=DPI, paper="a4", no_key=True))
        picture.convert("L").quantize(16).save(folder / f"{kind}.png", optimize=True)
    draw_pack(folder)
    draw_looks(folder)
    draw_books(folder)


def draw_pack(folder: Path) -> None:
    pack = puzzlegen.make("pack", "list:farm", seed=1, pictures=True, pick=12)
    pages = [pack.to_bytes("png", dpi=DPI, paper="a4", page=number) for number in (2, 3, 5)]
    side_by_side(list(map(opened, pages)), colours=16).save(folder / "pack.png", optimize=True)


def draw_looks(folder: Path) -> None:
    sheet = puzzlegen.make("wordsearch", "list:garden", seed=1, pick=12, title="In the Garden")
    pages = [sheet.to_bytes("png", dpi=DPI, paper="a4", look=look) for look in LOOKS]
    side_by_side(list(map(opened, pages))).save(folder / "looks.png", optimize=True)


def draw_books(folder: Path) -> None:
    for name, numbers in BOOK_PAGES.items():
        book = puzzlegen.make("book", tomllib.loads(starter_text(name)))
        pages = [opened(book.to_bytes("png", page=number, dpi=BOOK_DPI)) for number in numbers]
        cover = opened(book.to_bytes("png", part="cover", dpi=BOOK_DPI))
        (width, height), bleed = pages[0].size, BOOK_DPI // 8
        front = cover.crop(
            (cover.width - bleed - width, bleed, cover.width - bleed, bleed + height)
        )
        side_by_side([front, *pages]).save(folder / f"book-{name}.png", optimize=True)


def opened(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png))


def side_by_side(pages: list[Image.Image], colours: int = 64) -> Image.Image:
    step = pages[0].width + GAP
    row = Image.new("RGB", (step * len(pages) + GAP, pages[0].height + 2 * GAP), "silver")
    for place, page in enumerate(pages):
        row.paste(page, (GAP + place * step, GAP))
    return row.quantize(colours)


if __name__ == "__main__":
    main()
