"""What is cut out or sorted: a deck of cards, and words under headings."""

from collections.abc import Sequence

from puzzlegen.batches import batched
from puzzlegen.printing.blocks import (
    DARK,
    GREY,
    LINE,
    NOTHING,
    TINT,
    Block,
    Size,
    across,
    beside,
    centred,
    picture,
    rule,
    stack,
    text,
)
from puzzlegen.printing.figures import polyline, rounded
from puzzlegen.printing.flow import too_small
from puzzlegen.printing.listing import Listing
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.parts.frames import framed
from puzzlegen.printing.style import Style
from puzzlegen.view import Card, Deck, Sorted, Sorting

_CUT = 4.0, 3.0
_CARD_HEIGHT = {"flash": 0.3, "fold": 0.22, "domino": 0.19}  # of the page's width
_WORD_TYPE, _CLUE_TYPE = 30, 16
_MOST_HEADINGS_ACROSS = 4


def deck(part: Deck, size: Size, room: Box, style: Style) -> Listing:
    """Backs are mirrored, and stand just where their fronts do on the page before."""
    count = 1 if part.look == "fold" or room.width < 20 * style.body_size else 2
    width, height = room.width / count, room.width * _CARD_HEIGHT[part.look]
    height = room.height / max(1, round(room.height / height)) - 0.1
    if part.look != "flash":
        cards = [_halves(*each, width, height, part.look == "fold", style) for each in part.cards]
        return Listing(cards, count, gap=0, runs_across=True)

    def side(cards: Sequence[Card], is_back: bool) -> Block:
        faces = [_face(card, width, height, not is_back, style) for card in cards]

        def draw(page: Page, x: float, y: float) -> None:
            for place, face in enumerate(faces):
                column = count - 1 - place % count if is_back else place % count
                box = Box(x + column * width, room.top + place // count * height, width, height)
                face.draw(page, box.left, box.top)
                if not is_back:  # a printer's drift would show between two sets of lines
                    _cut_round(page, box)

        return Block(room.width, room.height, draw)

    leaves = batched(part.cards, count * int(room.height // height))
    return Listing(
        [side([x[back] for x in leaf], bool(back)) for leaf in leaves for back in (0, 1)]
    )


def _face(card: Card, width: float, height: float, is_word: bool, style: Style) -> Block:
    """As large as it can be, in the middle of its room."""
    inner = Box(0, 0, width, height).inset(min(width, height) * 0.08)
    side = min(inner.width, inner.height * (0.5 if card.text else 0.9)) * bool(card.picture)
    size = float(max(_WORD_TYPE if is_word else _CLUE_TYPE, style.least_letter + 2))
    while True:
        words = text(card.text, size, style, inner.width, bold=is_word, is_centred=True)
        whole = stack(picture(card.picture, side), words, gap=size / 3, is_centred=True)
        if whole.height <= inner.height and (not whole.is_broken or size - 1 < style.least_letter):
            break
        if (size := size - 1) < style.least_letter:
            raise too_small(card.text)

    def draw(page: Page, x: float, y: float) -> None:
        whole.draw(page, x + (width - whole.width) / 2, y + (height - whole.height) / 2)

    return Block(width, height, draw)


def _halves(
    word: Card, clue: Card, width: float, height: float, is_folded: bool, style: Style
) -> Block:
    middle = width * (0.5 if is_folded else 0.44)
    faces = across(
        (0, _face(word, middle, height, True, style)),
        (middle, _face(clue, width - middle, height, False, style)),
    )

    def draw(page: Page, x: float, y: float) -> None:
        faces.draw(page, x, y)
        _cut_round(page, Box(x, y, width, height))
        inset = 0 if is_folded else height / 8
        page.draw(
            polyline(
                [(x + middle, y + inset), (x + middle, y + height - inset)],
                LINE if is_folded else 1.5,
                ink=GREY,
            )
        )

    return Block(width, height, draw)


def _cut_round(page: Page, box: Box) -> None:
    corners = [
        (box.left, box.top),
        (box.right, box.top),
        (box.right, box.bottom),
        (box.left, box.bottom),
    ]
    # Neighbours draw a shared edge the same way, so that their dashes coincide.
    for start, end in ((0, 1), (3, 2), (0, 3), (1, 2)):
        rule(page, corners[start], corners[end], DARK, _CUT)


def sorting(part: Sorting, size: Size, room: Box, style: Style) -> Listing:
    """The words come first if they are to be copied, and last if they are to be cut off."""
    words = [_label(word, size, room.width / 2, style) for word in part.words]
    widest, gap = max(word.width for word in words) + size.text * 1.5, size.text
    most = max(1, min(int((room.width + gap) // (widest + gap)), _MOST_HEADINGS_ACROSS))
    count = -(-len(part.headings) // -(-len(part.headings) // most))
    width = room.columns(count, gap)[0].width
    height = max(size.side, *(word.height + size.text * 0.6 for word in words))
    loose = [block for block, word in zip(words, part.words, strict=True) if not word.is_given]
    lines = []
    for places in batched(range(len(part.headings)), count):
        titles = [
            text(part.headings[n], size.text + 1, style, width - gap, bold=True, is_centred=True)
            for n in places
        ]
        head = max(title.height for title in titles) + size.text
        lines.append(beside(*(_slot(x, width, head, is_head=True) for x in titles), gap=gap))
        for line in range(max(part.lines[place] for place in places)):
            given = (
                [
                    x
                    for x, word in zip(words, part.words, strict=True)
                    if word.is_given and n in word.right
                ]
                for n in places
            )
            slots = (
                (column * (width + gap), _slot(own[line] if own[line:] else NOTHING, width, height))
                for column, (place, own) in enumerate(zip(places, given, strict=True))
                if line < part.lines[place]
            )
            lines.append(across(*slots))
        lines[-1] = _with_room_under(lines[-1], gap * 1.5)
    if part.is_cut:
        # A little smaller than the slots that they are pasted in.
        cards = [_cut_out(word, width - 4, height - 3) for word in loose]
        return Listing([*lines, *(beside(*x, gap=0) for x in batched(cards, count))])
    inner = room.width - 2 * size.text
    listed = Listing(
        loose, max(1, int(inner // widest)), padding=size.text / 2, gap=0, runs_across=True
    )
    return Listing(
        [
            _with_room_under(
                framed(listed.as_block(inner), room.width, size.text, style), gap * 1.5
            ),
            *lines,
        ]
    )


def _label(word: Sorted, size: Size, width: float, style: Style) -> Block:
    drawn = picture(word.picture, size.text * 2.4) if word.picture else NOTHING
    return beside(drawn, text(word.text, size.text, style, width), gap=size.text / 2)


def _with_room_under(block: Block, room: float) -> Block:
    return block._replace(height=block.height + room)


def _slot(content: Block, width: float, height: float, *, is_head: bool = False) -> Block:
    def draw(page: Page, x: float, y: float) -> None:
        page.draw(
            rounded(Box(x, y, width, height), 1, LINE, ink=GREY, fill=TINT if is_head else None)
        )
        centred(content, width).draw(page, x, y + (height - content.height) / 2)

    return Block(width, height, draw, content.is_broken)


def _cut_out(content: Block, width: float, height: float) -> Block:
    def draw(page: Page, x: float, y: float) -> None:
        _cut_round(page, Box(x, y, width, height))
        centred(content, width).draw(page, x, y + (height - content.height) / 2)

    return Block(width, height, draw, content.is_broken or content.width > width)
