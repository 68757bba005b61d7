"""Redraw the pictures of docs/gallery.md: the first page of each kind.

python -m scripts.draw_gallery
"""

import io
from pathlib import Path

from PIL import Image

import puzzlegen
from puzzlegen.kinds import KINDS

ROOT = Path(__file__).parent.parent
WORDS = ROOT / "examples" / "words"
DPI = 70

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
    "quiz": {"words": "list:space", "max_words": 12, "lowercase": True},
    "cloze": {"words": ROOT / "examples" / "passage.txt", "difficulty": "easy"},
    "sort": {"words": "list:kn-gn-wr", "difficulty": "easy", "lowercase": True},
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
        picture = Image.open(io.BytesIO(sheet.to_bytes("png", dpi=DPI, paper="a4", no_key=True)))
        picture.convert("L").quantize(16).save(folder / f"{kind}.png", optimize=True)


if __name__ == "__main__":
    main()
