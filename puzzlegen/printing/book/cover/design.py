"""The cover that we design: strong type, a picture, and what a buyer wants to know."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzlegen.context import about
from puzzlegen.errors import PuzzlegenError
from puzzlegen.printing.art import is_image
from puzzlegen.printing.book.cover import ornaments
from puzzlegen.printing.book.cover.card import card
from puzzlegen.printing.book.cover.lettering import Lettering, puzzles_noun
from puzzlegen.printing.book.cover.palette import Palette
from puzzlegen.printing.book.cover.spine import spine_text
from puzzlegen.printing.book.cover.wrap import FEWEST_PAGES_FOR_SPINE_TEXT, SAFE_MARGIN, Wrap
from puzzlegen.printing.book.images import fitted, is_wide
from puzzlegen.printing.book.model import Book, joined
from puzzlegen.printing.book.prose import Prose
from puzzlegen.printing.book.rules import LARGE_PRINT, THINNEST_LINE
from puzzlegen.printing.book.section import pictures_of
from puzzlegen.printing.figures import capsule, rounded
from puzzlegen.printing.headings import draw_ornament
from puzzlegen.printing.page import WHITE, Box, Ink, Layer, Page, Photo, smallest_type
from puzzlegen.printing.pdf import layered_pdf
from puzzlegen.printing.style import SMALLEST_TYPE
from puzzlegen.printing.typeface import Weight
from puzzlegen.source import Source

_TILT = 3  # degrees
_SMALLEST_BLURB = 8


@dataclass(frozen=True)
class Design:
    color: str
    blurb: str
    image: Source | None
    is_alone: bool  # the image has its own title


class Cover(NamedTuple):
    pdf: bytes
    notes: list[str]
    warnings: list[str]


def draw_cover(book: Book, wrap: Wrap, design: Design, *, is_large_print: bool) -> Cover:
    with about("cover"):
        artist = _Artist(book, wrap, design, is_large_print)
    layers = [Layer(artist.ground), *artist.pictures, Layer(artist.top), *artist.spine]
    title, author = book.matter.title, book.matter.author
    pdf = layered_pdf(layers, wrap.size, title=title, author=author, thinnest=THINNEST_LINE)
    return Cover(pdf, artist.notes, artist.warnings)


class _Artist:
    def __init__(self, book: Book, wrap: Wrap, design: Design, is_large_print: bool) -> None:
        self._book, self._wrap, self._design = book, wrap, design
        self._palette, self._say = Palette.of(design.color), book.style.say
        self._mark = self._say("large_print") if is_large_print else ""
        self._unit = min(wrap.trim[0], wrap.trim[1] / 1.35) / 100  # so that any trim looks alike
        self._look = book.style.looks
        self._margin = SAFE_MARGIN + (7 if self._look.cover == "bordered" else 3) * self._unit
        self.ground, self.top = Page(book.style.face), Page(book.style.face)
        self.pictures: list[Layer | Photo] = []
        self.notes: list[str] = []
        self.warnings: list[str] = []
        # One colour runs across both folds, so that it won't show if they shift.
        self.ground.draw(rounded(Box(0, 0, *wrap.size), 0, 0, fill=self._palette.ground))
        self._emoji = [x for x in pictures_of(book.puzzles) if not is_image(x)]
        self._emoji += self._look.pictures
        image = design.image
        if image and design.is_alone and is_wide(image):
            self._photo(image, Box(0, 0, *wrap.size))
            self.spine = []
            return
        if image and design.is_alone:
            self._photo(image, wrap.whole_front)
        else:
            self._front()
        self._back()
        self.spine = self._spine()

    def _photo(self, image: Source, box: Box) -> None:
        art, self.warnings = fitted(image, box, self._palette.ground)
        self.pictures.append(Photo(art, box))

    def _decorate(self, panel: Box) -> None:
        if self._look.cover == "bordered":
            ornaments.border(
                self.ground, panel.inset(SAFE_MARGIN + self._unit), self._unit, self._palette
            )
        elif self._look.cover == "scattered":
            ornaments.dots(self.ground, panel, self._unit, self._palette)

    def _front(self) -> None:
        matter, unit, palette = self._book.matter, self._unit, self._palette
        room, cover = self._wrap.front.inset(self._margin), self._look.cover
        if image := self._design.image:
            self._photo(image, self._wrap.art)
            room = room._replace(left=room.left + SAFE_MARGIN, width=room.width - SAFE_MARGIN)
        else:
            self._decorate(self._wrap.front)
        width = room.width - 8 * unit * bool(image)  # on a panel
        title = self._lettering(matter.title, width, room.height * 0.21, 16, bold="heading")
        head = [
            title,
            self._lettering(matter.subtitle, width, room.height * 0.08, 4.8, ink=palette.accent),
        ]
        foot = [self._lettering(matter.author, width, 6 * unit, 4.6, bold=True)]
        if self._mark:
            room = self._pill(room, self._mark.upper())
        room = room.below(2 * unit * (cover != "bare"))
        if cover == "scattered" and not image:
            shadow = room._replace(left=room.left + unit * 0.7).below(unit * 0.7)
            title._replace(ink=palette.shade).draw(self.ground, shadow)
        room = self._block(room, head, at_foot=False)
        room = self._block(room, foot, at_foot=True)
        if not image:
            room = self._illustrate(room)
        self._badge(room)

    def _illustrate(self, room: Box) -> Box:
        """Returns the box in whose corner the badge belongs."""
        unit, cover = self._unit, self._look.cover
        if cover == "bordered":
            middle = room.centre[0], room.top + unit
            draw_ornament(self.top, middle, 16 * unit, self._book.style, self._palette.accent)
            room = room.below(6 * unit)
        inner = room.inset({"bare": 0, "bordered": 1.5, "scattered": 7}[cover] * unit)
        self.pictures += self._card(inner, _TILT * (cover != "bordered"), is_first=True)
        if cover == "scattered":
            ornaments.bubbles(self.top, room, self._emoji, unit)
        return room

    def _back(self) -> None:
        book, unit, palette, barcode = self._book, self._unit, self._palette, self._wrap.barcode
        if self._look.cover == "scattered":
            self._decorate(self._wrap.back)
        self.ground.draw(rounded(barcode, 0, 0, fill=WHITE))
        room = self._wrap.back.inset(self._margin)
        corner = Box(room.left, barcode.top, barcode.left - room.left - 3 * unit, barcode.height)
        publisher = self._lettering(book.matter.publisher, corner.width, corner.height / 2, 2.8)
        publisher.draw(self.top, corner.below(room.bottom - corner.top - publisher.height), "left")
        room = room._replace(height=barcode.top - room.top - 4 * unit).below(2 * unit)
        count = f"{len(book.puzzles)} {puzzles_noun(len(book.puzzles), book.style)}"
        facts = joined(count, self._mark, self._say("with_solutions"))
        for each in (
            self._lettering(book.matter.brief_title, room.width, 14 * unit, 7, bold="heading"),
            self._lettering(facts, room.width, 4 * unit, 3.3, bold=True, ink=palette.accent),
        ):
            room = each.draw(self.top, room).below(2.5 * unit)
        if self._look.cover != "bare":
            middle = room.centre[0], room.top + unit
            draw_ornament(self.top, middle, 12 * unit, book.style, palette.accent)
            room = room.below(4 * unit)
        blurb = self._blurb(room.height - 2 * unit, room.width)
        room = blurb.draw(self.top, room.below(2 * unit), palette.ink).below(3 * unit)
        if room.height > 34 * unit:
            room = room.inset(max(room.height - 64 * unit, 0) / 2)
            layers = self._card(room, -_TILT * (self._look.cover != "bordered"), is_first=False)
            if all(smallest_type(layer.page.marks) >= SMALLEST_TYPE for layer in layers):
                self.pictures += layers

    def _blurb(self, height: float, width: float) -> Prose:
        size = max(3 * self._unit, LARGE_PRINT if self._mark else 10)
        while size >= _SMALLEST_BLURB:
            if (blurb := Prose(self._design.blurb, self.top.face, width, size)).height <= height:
                return blurb
            size -= 0.5
        raise PuzzlegenError(f'"back" does not fit, even at {_SMALLEST_BLURB} pt. Shorten it.')

    def _spine(self) -> list[Layer]:
        if not (box := self._wrap.spine_text):
            reason = f"which needs {FEWEST_PAGES_FOR_SPINE_TEXT} pages"
        elif text := spine_text(
            self._book.matter, box, 5 * self._unit, self.top.face, self._palette.ink
        ):
            return text
        else:
            reason = f"where the title would be under {SMALLEST_TYPE} pt"
        self.notes.append(f"no text on the spine, {reason}")
        return []

    def _lettering(
        self,
        text: str,
        width: float,
        height: float,
        units: float,
        *,
        bold: Weight = False,
        ink: Ink | None = None,
    ) -> Lettering:
        size = max(units * self._unit, 9)
        return Lettering.of(
            text, self.top.face, (width, height), size, bold, ink or self._palette.ink
        )

    def _block(self, room: Box, block: list[Lettering], *, at_foot: bool) -> Box:
        """Over an image, it stands on a panel. Returns the room that is left."""
        if not (block := [each for each in block if each.lines]):
            return room
        gap, padding = 3.5 * self._unit, 4 * self._unit * bool(self._design.image)
        height = block[0].height + (gap + block[1].height if block[1:] else 0) + 2 * padding
        box = room.below(room.height - height) if at_foot else room._replace(height=height)
        if padding:
            self.top.draw(rounded(box, 2 * self._unit, 0, fill=self._palette.ground))
        box = box.inset(padding)
        for each in block:
            box = each.draw(self.top, box).below(gap)
        return room.above(height + gap) if at_foot else room.below(height + gap)

    def _pill(self, room: Box, text: str) -> Box:
        size, (x, _) = 4.4 * self._unit, room.centre
        reach, y = self.top.face.width(text, size, bold=True) / 2, room.top + size * 0.9
        self.top.draw(
            capsule((x - reach, y), (x + reach, y), size * 0.9, 0, fill=self._palette.accent)
        )
        self.top.centred(Box(x, y, 0, 0), text, size, bold=True, ink=self._palette.on_accent)
        return room.below(size * 1.8 + 4 * self._unit)

    def _badge(self, room: Box) -> None:
        """The number of puzzles, in a roundel."""
        count, radius, face = len(self._book.puzzles), 12.5 * self._unit, self.top.face
        x, y = centre = room.right - radius, room.bottom - radius
        palette, noun = self._palette, puzzles_noun(count, self._book.style)
        roundel = capsule(centre, centre, radius, self._unit, ink=palette.ground)
        self.top.draw(roundel._replace(fill=palette.accent))
        for text, drop, size in (str(count), -0.2, 0.78), (noun, 0.38, 0.3):
            size = face.shrink(text, radius * 1.5, radius * size, bold=True)
            middle = Box(x, y + drop * radius, 0, 0)
            self.top.centred(middle, text, size, bold=True, ink=palette.on_accent)

    def _card(self, room: Box, tilt: float, *, is_first: bool) -> list[Layer]:
        """The first or the last of the puzzles that make a good picture."""
        puzzles = self._book.puzzles
        shown = [x for x in puzzles if x.view.grid] or [x for x in puzzles if x.view.is_small]
        chosen = (shown or puzzles)[0 if is_first else -1]
        return card(chosen, room, tilt, self._palette)
