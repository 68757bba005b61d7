"""A word search on a page of its own: as a puzzle, in a book's section, or solved."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from heapq import nlargest
from math import fsum

from puzzlegen.errors import PuzzlegenError
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.layouts import Draw
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordsearch.clues import answers, prompts
from puzzlegen.wordsearch.model import WordSearch
from puzzlegen.wordsearch.pages.grid import draw_grid, draw_key, extent, least_letter, letter_size
from puzzlegen.wordsearch.pages.listing import Listing
from puzzlegen.wordsearch.pages.matter import NOTHING, legend, message_blanks
from puzzlegen.wordsearch.pages.plan import (
    GAP,
    Content,
    Plan,
    adjusted,
    one_page,
    overleaf,
    shared_plan,
)

_MOST_STRETCH = 1.3  # in a section, a small grid's cells against a large one's
_MOST_AIR = 30  # above the grid and above the list, where the page has room to spare
_HARD_CASES = 4  # of each sort, from which a section's plan is made

DrawGrid = Callable[[Page, Box, float, float], None]  # takes a cell's side and a letter's size


def draw_puzzle(flow: Flow, puzzle: WordSearch, style: Style) -> None:
    content = _content(puzzle, flow.frame.width, style)
    _draw(
        flow, content, partial(_grid, puzzle, style), one_page([content], flow.room, style), style
    )


def for_section(puzzles: Sequence[WordSearch], room: Box, style: Style) -> Draw[WordSearch]:
    """Every page has the same type, and its list in the same place: or each list is overleaf."""

    def demands(content: Content) -> tuple[float, ...]:
        widths = sorted((style.face.width(x.text, 1) for x in content.prompts), reverse=True)
        matter = content.above.height + content.below.height
        return *content.extent, matter, len(widths), *map(fsum, (widths[:1], widths[:3], widths))

    contents = [_content(puzzle, room.width, style) for puzzle in puzzles]
    places = range(len(contents))
    hardest = {
        place
        for measures in zip(*map(demands, contents), strict=True)
        for place in nlargest(_HARD_CASES, places, key=measures.__getitem__)
    }
    plan = shared_plan([contents[place] for place in sorted(hardest)], room, style)

    def draw(flow: Flow, puzzle: WordSearch, style: Style) -> None:
        content = _content(puzzle, flow.frame.width, style)
        its_plan = plan and adjusted(plan, content, flow.room, style)
        _draw(flow, content, partial(_grid, puzzle, style), its_plan, style)

    return draw


def draw_solution(flow: Flow, puzzle: WordSearch, style: Style, notes: Sequence[str]) -> None:
    width, size = flow.frame.width, style.small_size
    message = message_blanks(puzzle, width, style, solved=True)
    lines = [line for note in notes for line in style.face.wrap(note, width, size)]

    def foot(page: Page, box: Box) -> None:
        message.draw(page, box)
        page.lines(box.below(message.height + size), lines, size, align="centre")

    def grid(page: Page, box: Box, side: float, _: float) -> None:
        draw_key(page, box, puzzle, side, style)

    below = Tile(message.height + size * (1 + len(lines) * LEADING), foot)
    content = Content(extent(puzzle), NOTHING, answers(puzzle, style.lowercase), below, is_key=True)
    _draw(flow, content, grid, one_page([content], flow.room, style), style)


def _content(puzzle: WordSearch, width: float, style: Style) -> Content:
    above, below = legend(puzzle, width, style), message_blanks(puzzle, width, style, solved=False)
    return Content(extent(puzzle), above, prompts(puzzle, style.lowercase), below)


def _grid(puzzle: WordSearch, style: Style, page: Page, box: Box, side: float, size: float) -> None:
    if style.large_print and size < least_letter(style):
        raise PuzzlegenError(
            f"a {puzzle.size} grid is too large for {least_letter(style)} pt letters on this "
            "page. Use fewer words or a smaller --size, or do without --large-print."
        )
    draw_grid(page, box, puzzle, side, size, style)


def _draw(flow: Flow, content: Content, grid: DrawGrid, plan: Plan | None, style: Style) -> None:
    flow.place(content.above, 0)
    if plan:
        _draw_together(flow, content, grid, plan, style)
    else:
        _draw_apart(flow, content, grid, style)
    flow.place(content.below, 0)


def _draw_together(flow: Flow, content: Content, grid: DrawGrid, plan: Plan, style: Style) -> None:
    listing, gap = content.listing(plan.list_width, plan.setting, style), GAP * plan.setting.size
    side = min(content.side_in(plan.width, plan.height), plan.side * _MOST_STRETCH)
    width, height = (cells * side for cells in content.extent)
    used = max(height, listing.height) if plan.is_beside else height + gap + listing.height
    air = min(max(flow.room.height - content.below.height - used, 0) / 4, _MOST_AIR)
    room, size = flow.room.below(air), letter_size(plan.side, style)
    if plan.is_beside:
        left = room.centre[0] - (width + gap + plan.list_width) / 2
        grid(flow.page, Box(left, room.top + (used - height) / 2, width, height), side, size)
        top = room.top + (used - listing.height) / 2
        listing.draw(flow.page, Box(left + width + gap, top, plan.list_width, listing.height))
    else:
        grid(flow.page, room, side, size)
        listing.draw(flow.page, room.below(height + gap + air))
    flow.skip(min(used + 2 * air, flow.room.height - content.below.height))


def _draw_apart(flow: Flow, content: Content, grid: DrawGrid, style: Style) -> None:
    """The grid has its page to itself, and the list follows."""
    side = content.side_in(flow.room.width, flow.room.height)
    height = side * content.extent[1]
    room = flow.room.below((flow.room.height - height) / 3)
    grid(flow.page, room, side, letter_size(side, style))
    flow.room = room.below(height)
    setting = overleaf(content, flow.next_room, style)
    left = content.prompts

    def first(count: int) -> Listing:
        return content._replace(prompts=left[:count]).listing(flow.frame.width, setting, style)

    while left:
        flow.skip(flow.room.height)
        flow.need(first(1).height)
        counts = range(2, len(left) + 1)
        count = 1 + bisect_right(counts, flow.room.height, key=lambda n: first(n).height)
        first(count).draw(flow.page, flow.room)
        flow.skip(first(count).height)
        left = left[count:]
