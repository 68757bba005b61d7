"""Keys set small, one after another: for a class, a pack or a book."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import fsum

from puzzlegen.printing.blocks import NOTHING, Block, Size, across, centred, stack, text
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.listing import GAP, Listing, Placed
from puzzlegen.printing.page import Box
from puzzlegen.printing.parts import grids, shortest
from puzzlegen.printing.style import Style
from puzzlegen.view import Grid, Panel, Panels, Part

_LEAST_CELL, _LARGEST_CELL = 10, 18  # 10 gives letters of 7 pt
_LARGE_PRINT_SCALE = 1.8  # and this, 14 pt
_MOST_COLUMNS, _MOST_ROWS = 2, 3
_ROW_GAP = 12.0
_CAPTION_WIDTH = 10  # type sizes, beside a grid
_FRESH = 0.8  # of a page: with this much left, it holds only a title
_KEPT_WHOLE = 0.3  # of a page: a shorter list is not split
_WORTH_STARTING = 5  # lines


def pour_keys(
    flow: Flow, parts: Iterable[Part], style: Style, heading: Block = NOTHING
) -> list[Placed]:
    """The heading stays with the first. Returns where each part's blocks went."""
    type_size = style.small_size if style.large_print or style.is_in_book else 10
    size, placed = Size(type_size * 1.6, type_size), []
    for part in parts:
        if isinstance(part, Panels):
            listing = _grids(part.panels, _usual_page(flow, heading), style)
        else:
            listing = shortest(part, size, flow.frame, style)
            listing = replace(listing, is_whole=listing.height < flow.frame.height * _KEPT_WHOLE)
        if heading.height:
            start = listing.leaves(flow.room.height - heading.height, flow.next_room.height)[0]
            if start.height < min(listing.height, _WORTH_STARTING * type_size) - 0.01:
                flow.new_page()
            flow.place(heading)
        placed.append(listing.pour(flow))
        flow.skip(type_size * 0.7)
        heading = NOTHING
    return placed


def _usual_page(flow: Flow, heading: Block) -> Box:
    """A page under a heading. If this one has only its title so far, it sets the measure."""
    is_fresh = flow.room.height > _FRESH * flow.frame.height
    return (flow.room if is_fresh else flow.frame).below(heading.height)


def _grids(panels: Sequence[Panel], room: Box, style: Style) -> Listing:
    """Up to six to a page: as many as keep their letters legible."""
    own = [part for panel in panels for part in panel.parts if isinstance(part, Grid)]
    widest, tallest = map(max, zip(*map(grids.extent, own), strict=True))
    scale = _LARGE_PRINT_SCALE if style.large_print else 1
    least, size = (
        _LEAST_CELL * scale + 2 * style.large_print * (own[0].look == "boxes"),
        style.small_size,
    )
    columns = max(1, min(int((room.width + GAP) // (widest * least + GAP)), _MOST_COLUMNS))

    def caption(panel: Panel, width: float, is_centred: bool) -> Block:
        title = text(panel.caption, size, style, width, bold=True, is_centred=is_centred)
        note = text(panel.note, style.note_size, style, width, is_centred=is_centred)
        return stack(title, note, gap=size * 0.3, is_centred=is_centred)

    def rows(lettering: float) -> int:
        return max(1, min(int(room.height // (tallest * least + lettering + _ROW_GAP)), _MOST_ROWS))

    width = room.columns(columns, GAP)[0].width
    captions = [caption(panel, width, is_centred=True) for panel in panels]
    lettering = max(each.height for each in captions) + size / 2
    beside = _CAPTION_WIDTH * size + GAP
    # A page may hold one more if the captions stand beside the grids.
    is_beside = columns == 1 and rows(0) > rows(lettering) and width - beside >= widest * least
    width, lettering = (width - beside, 0) if is_beside else (width, lettering)
    height = room.height / rows(lettering) - lettering - _ROW_GAP - 0.1
    side, blocks = min(width / widest, height / tallest, _LARGEST_CELL * scale * 1.1), []
    small = replace(style, is_in_book=True)  # a key's letters may be smaller than a worksheet's
    for panel, title, grid in zip(panels, captions, own, strict=True):
        drawn = centred(grids.block(grid, side, small), width)
        if is_beside:
            blocks.append(
                across((0, caption(panel, beside - GAP, False)), (beside, drawn), is_topped=True)
            )
        else:
            title = centred(title, width)._replace(height=fsum([lettering, -size / 2]))
            blocks.append(stack(title, drawn, gap=size / 2))
    return Listing(blocks, columns, padding=_ROW_GAP, runs_across=True)
