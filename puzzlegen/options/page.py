"""The options for printing puzzles that are already made."""

from dataclasses import fields, replace

from puzzlegen.document import Document
from puzzlegen.limits import (
    FONT_FILE_LIMIT,
)
from puzzlegen.options.declaring import Declared, option
from puzzlegen.options.shared import CLASS, PAGE, Code, Line
from puzzlegen.printing.paper import Paper
from puzzlegen.printing.style import Style
from puzzlegen.printing.typeface import Font
from puzzlegen.words.languages import language_codes

_KEPT_WITH_THE_PUZZLES = ("title", "sheet_lang", "instructions", "footer")


class PageOptions(Declared):
    """How puzzles that are already made get printed."""

    title: Line = option(None, "Title", "The heading.", metavar="TEXT", group=PAGE, is_main=True)
    instructions: Line = option(
        None, "Instructions", "Your own instructions, in place of ours.", metavar="TEXT", group=PAGE
    )
    footer: Line = option(
        None, "Footer", "A line at the foot of each page.", metavar="TEXT", group=PAGE
    )
    sheet_lang: Code | None = option(
        None,
        "Language of the instructions",
        "The language of headings and instructions, if not the words'.",
        metavar="CODE",
        group=PAGE,
        choices=language_codes(),
    )
    paper: Paper | None = option(
        None, "Paper", "A4, unless PUZZLEGEN_PAPER says letter.", group=PAGE, is_main=True
    )
    no_key: bool = option(False, "Leave the answers out", "Leave the solutions out.", group=PAGE)
    large_print: bool = option(
        False, "Large print", "Larger type, for weak eyes.", group=PAGE, is_main=True
    )
    lowercase: bool = option(
        False,
        "Small letters",
        "Small letters, and the words as you wrote them.",
        group=PAGE,
        is_main=True,
    )
    color: bool = option(False, "Colour", "Colour the marks of deduction puzzles.", group=PAGE)
    font: Font = option(
        None,
        "Font",
        '"school" has the letter shapes that children are taught. Or give a TrueType file.',
        group=PAGE,
        is_main=True,
        file_limit=FONT_FILE_LIMIT,
    )
    duplex: bool = option(
        False,
        "Print on both sides",
        "Add blank pages, so that two pupils never share a leaf.",
        group=CLASS,
    )
    dpi: int = option(
        150, "Picture sharpness", "Dots an inch in a PNG.", metavar="N", group=PAGE, ge=20, le=600
    )

    def applied_to(self, document: Document) -> Document:
        """The document with the wording that these options change."""
        given = {name: value for name in _KEPT_WITH_THE_PUZZLES if (value := getattr(self, name))}
        return replace(document, **given)

    def style(self, document: Document) -> Style:
        looks = {x.name for x in fields(Style)} & type(self).model_fields.keys()
        values = {name: getattr(self, name) for name in looks}
        values |= {name: values[name] or getattr(document, name) for name in _KEPT_WITH_THE_PUZZLES}
        return Style(lang=document.lang, **values)
