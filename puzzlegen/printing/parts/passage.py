"""Running text with gaps of one width, each over its number."""

import re

from puzzlegen.printing.blocks import DARK, Block, Size, beside, text
from puzzlegen.printing.listing import Listing
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.parts import strips
from puzzlegen.printing.style import Style
from puzzlegen.view import Line, Passage

_WIDEST_GAP = 0.4  # of the page
_LARGEST_BOX = 34


def listing(part: Passage, size: Size, room: Box, style: Style) -> Listing:
    size = size._replace(side=min(size.side, _LARGEST_BOX))
    width = min(max(strips.room_to_write(gap, size) for gap in part.gaps), room.width * _WIDEST_GAP)
    space, numbers = style.face.width(" ", size.text), iter(range(1, len(part.gaps) + 1))
    height = size.side * 0.9

    def gap(line: Line) -> Block:
        number = text(
            f"({next(numbers)})", max(style.small_size, size.text * 0.7), style, bold=True, ink=DARK
        )
        blank = strips.line(line, size, width, style)

        def draw(page: Page, x: float, y: float) -> None:  # on the text's own baseline
            blank.draw(page, x, y - blank.height * 0.8 + size.text * 0.95)

        return beside(number, Block(width, size.text, draw), gap=2)

    lines: list[Block] = []
    for paragraph in part.paragraphs:
        words: list[list[Block]] = [[]]  # a gap stays with the punctuation that touches it
        for piece in paragraph:
            for token in [piece] if isinstance(piece, Line) else re.findall(r"\s+|\S+", piece):
                if isinstance(token, str) and token.isspace():
                    words.append([])
                else:
                    words[-1].append(
                        gap(token)
                        if isinstance(token, Line)
                        else text(token, size.text, style, room.width)
                    )
        line: list[Block] = []
        for word in (beside(*each, gap=0) for each in words if each):
            if line and beside(*line, word, gap=space).width > room.width:
                lines.append(beside(*line, gap=space))
                line = []
            line.append(word)
        last = beside(*line, gap=space)
        lines.append(last._replace(height=last.height + size.text * 0.7))
    return Listing(lines, padding=height - size.text, air=size.text * 0.6)
