"""The room and the sizes that a part is written in, and the smallest pieces of one."""

from dataclasses import dataclass, replace

from puzzlegen.formats.docx.markup import Align, Package, paragraph, run
from puzzlegen.printing.art import is_image
from puzzlegen.printing.blocks import Size
from puzzlegen.printing.style import Style

TINT = "E6E6E6"


@dataclass(frozen=True)
class Writer:
    """`cell` is the side of a grid's cells. A `scale` is of the running text's size."""

    package: Package
    style: Style
    width: float
    size: Size
    cell: float

    def within(self, width: float) -> "Writer":
        return replace(self, width=width)

    def text(self, words: str, align: Align = "left", scale: float = 1, **looks: bool) -> str:
        return paragraph(run(words, self.size.text * scale, **looks) if words else "", align)

    def heading(self, words: str) -> str:
        runs = run(words, self.size.text + 1, bold=True)
        return paragraph(runs, before=4, after=3, style="Heading2") if words else ""

    def picture(self, source: str) -> str:
        """A run, to put in a paragraph."""
        side = self.size.text * 2.6
        if is_image(source):
            return self.package.image(source, side)
        return run(source, side * 0.8) if source else ""
