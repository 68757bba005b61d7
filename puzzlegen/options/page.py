"""The options for printing puzzles that are already made."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Annotated, Literal

from pydantic import AfterValidator

from puzzlegen.document import Document
from puzzlegen.limits import (
    FONT_FILE_LIMIT,
    SAVED_FILE_LIMIT,
)
from puzzlegen.options import CLASS, PAGE
from puzzlegen.options.declaring import Declared, option, with_default
from puzzlegen.options.shared import Code, Line, NameOrNumber
from puzzlegen.printing.font_files import with_its_bold
from puzzlegen.printing.looks import LookName
from puzzlegen.printing.paper import ALL_PAPERS, column_width, paper_size
from puzzlegen.printing.style import Style
from puzzlegen.printing.typeface import Font
from puzzlegen.source import Source
from puzzlegen.words.languages import language_codes

_KEPT_WITH_THE_PUZZLES = ("title", "sheet_lang", "instructions", "footer")


def _such_that(measure: Callable[[str], object]) -> AfterValidator:
    """The text is kept as it was given, once it has been measured without an error."""
    return AfterValidator(lambda text: measure(text) and text)


def _halves_or_quarters(count: int) -> int:
    if count == 3:
        raise ValueError("should be 1, 2 or 4")
    return count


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
    paper: Annotated[str, _such_that(paper_size)] | None = option(
        None,
        "Paper",
        "A4, unless PUZZLEGEN_PAPER says otherwise. WxH is in inches, or ends in mm.",
        metavar="|".join([*ALL_PAPERS, "WxH"]),
        group=PAGE,
        is_main=True,
        choices=list(ALL_PAPERS),
    )
    no_name_line: bool = option(False, "No name line", 'Leave out "Name" and "Date".', group=PAGE)
    clip: bool = option(
        False, "Clipping", "The puzzle alone, cropped, to place in another page.", group=PAGE
    )
    clip_width: Annotated[NameOrNumber, _such_that(column_width)] | None = option(
        None,
        "Width of the clipping",
        "A clipping for a column this wide, such as 120mm.",
        metavar="WIDTH",
        group=PAGE,
    )
    previous: Source | None = option(
        None,
        "Last time's puzzle",
        "Add this saved puzzle's solution, as a small inset.",
        metavar="SAVED.json",
        group=PAGE,
        file_limit=SAVED_FILE_LIMIT,
    )
    numbered: bool = option(
        False, "Numbered clues in text", "Text has Across and Down clues, to paste.", group=PAGE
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
    age: Literal["young", "older"] | None = option(
        None,
        "Age",
        "Handwriting lines and large type, or plain lines and smaller type.",
        group=PAGE,
        is_main=True,
    )
    color: bool = option(
        False, "Colour", "Colour the playful look, and deduction puzzles.", group=PAGE
    )
    look: LookName = option(
        "plain",
        "Look",
        "The type, headings and frames: classic for adults, or playful for children.",
        group=PAGE,
        is_main=True,
    )
    font: Font = option(
        None,
        "Font",
        '"school" has the letter shapes that children are taught. Or give a TrueType file.',
        group=PAGE,
        is_main=True,
        file_limit=FONT_FILE_LIMIT,
        completed=with_its_bold,
    )
    heading_font: Font = option(
        None,
        "Font of the headings",
        "Another font for the headings.",
        group=PAGE,
        file_limit=FONT_FILE_LIMIT,
        completed=with_its_bold,
    )
    letter_size: float | None = option(
        None,
        "Size of a grid's letters",
        "In points, as far as the page allows.",
        metavar="PT",
        group=PAGE,
        ge=7,
        le=72,
    )
    bold: bool = option(False, "Bold letters", "Set a grid's letters in bold.", group=PAGE)
    per_page: Annotated[int, AfterValidator(_halves_or_quarters)] = option(
        1,
        "Sheets to a page",
        "2 or 4 small sheets on a page, to cut apart.",
        metavar="1|2|4",
        group=PAGE,
        is_main=True,
        ge=1,
        le=4,
    )
    pupil: Line = option(
        None,
        "Only this pupil",
        "One pupil's sheets and key alone.",
        metavar="NAME|CODE",
        group=CLASS,
    )
    duplex: bool = option(
        False,
        "Print on both sides",
        "Add blank pages, so that two pupils never share a leaf.",
        group=CLASS,
    )
    dpi: int | None = option(
        None,
        "Picture sharpness",
        "Dots an inch in a PNG: 150, or 300 in a clipping.",
        metavar="N",
        group=PAGE,
        ge=20,
        le=600,
    )

    @property
    def is_clipping(self) -> bool:
        return self.clip or bool(self.clip_width)

    def applied_to(self, document: Document) -> Document:
        """The document with the wording that these options change."""
        given = {name: value for name in _KEPT_WITH_THE_PUZZLES if (value := getattr(self, name))}
        return replace(document, **given)

    def style(self, document: Document) -> Style:
        looks = {x.name for x in fields(Style)} & type(self).model_fields.keys()
        values = {name: getattr(self, name) for name in looks}
        values |= {name: values[name] or getattr(document, name) for name in _KEPT_WITH_THE_PUZZLES}
        return Style(lang=document.lang, **values)


class AsWrittenPageOptions(PageOptions):
    """For sheets that teach the words, where capitals would hide how "das Essen" is written."""

    lowercase: bool = with_default(PageOptions, "lowercase", True)
