"""A word search on a page of its own: as a puzzle, in a book's section, or solved."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from puzzlegen.errors import PuzzlegenError
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.layouts import Draw
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordsearch.clues import answers, prompts
from puzzlegen.wordsearch.model import WordSearch
from puzzlegen.wordsearch.pages.grid import draw_grid, draw_key, extent, least_letter, letter_size
from puzzlegen.wordsearch.pages.matter import NOTHING, legend, message_blanks
from puzzlegen.wordsearch.pages.plan import GAP, Content, Plan, one_page, overleaf

_MOST_STRETCH = 1.3  # in a section, a small grid's cells against a large one's
_MOST_AIR = 30  # above the grid and above the list, where the page has room to spare

DrawGrid = Callable[[Page, Box, float, float], None]  # takes a cell's side and a letter's size


def draw_puzzle(flow: Flow, puzzle: WordSearch, style: Style, plan: Plan | None = None) -> None:
    """By the plan, if there is one and the page has room for it."""

    def grid(page: Page, box: Box, side: float, size: float) -> None:
        if style.large_print and size < least_letter(style):
            raise PuzzlegenError(
                f"a {puzzle.size} grid is too large for {least_letter(style)} pt letters on this "
                "page. Use fewer words or a smaller --size, or do without --large-print."
            )
        draw_grid(page, box, puzzle, side, size, style)

    _draw(flow, _content(puzzle, flow.frame.width, style), grid, style, plan)


def for_section(puzzles: Sequence[WordSearch], room: Box, style: Style) -> Draw[WordSearch]:
    """Every page has the same type, the same columns, and its list in the same place."""
    contents = [_content(puzzle, room.width, style) for puzzle in puzzles]
    demands: list[Callable[[Content], float]] = [
        lambda x: x.extent[0],
        lambda x: x.extent[1],
        lambda x: x.above.height + x.below.height,
        lambda x: len(x.prompts),
        lambda x: sum(len(prompt.text) for prompt in x.prompts),
        lambda x: max((style.face.width(prompt.text, 1) for prompt in x.prompts), default=0),
    ]
    plan = one_page([max(contents, key=demand) for demand in demands], room, style)
    return partial(draw_puzzle, plan=plan)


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
    listed = answers(puzzle, style.lowercase)
    _draw(flow, Content(extent(puzzle), NOTHING, listed, below, is_key=True), grid, style, None)


def _content(puzzle: WordSearch, width: float, style: Style) -> Content:
    above, below = legend(puzzle, width, style), message_blanks(puzzle, width, style, solved=False)
    return Content(extent(puzzle), above, prompts(puzzle, style.lowercase), below)


def _draw(flow: Flow, content: Content, grid: DrawGrid, style: Style, plan: Plan | None) -> None:
    plan = (plan and _adjusted(plan, content, flow.room, style)) or one_page(
        [content], flow.room, style
    )
    flow.place(content.above, 0)
    if plan:
        _draw_together(flow, content, grid, plan, style)
    else:
        _draw_apart(flow, content, grid, style)
    flow.place(content.below, 0)


def _adjusted(plan: Plan, content: Content, room: Box, style: Style) -> Plan | None:
    """A section's plan, on a page that has less room than it reckoned with."""
    listing = content.listing(plan.list_width, plan.setting, style)
    height = room.height - content.above.height - content.below.height
    if listing.height > height or not (listing.is_neat or plan.setting.columns == 1):
        return None
    height = min(
        plan.height, height - (listing.height + GAP * plan.setting.size) * (not plan.is_beside)
    )
    side = min(plan.side, content.side_in(plan.width, height))
    is_legible = letter_size(side, style) >= least_letter(style)
    return plan._replace(height=height, side=side) if is_legible else None


def _draw_together(flow: Flow, content: Content, grid: DrawGrid, plan: Plan, style: Style) -> None:
    listing, gap = content.listing(plan.list_width, plan.setting, style), GAP * plan.setting.size
    side = min(content.side_in(plan.width, plan.height), plan.side * _MOST_STRETCH)
    width, height = (cells * side for cells in content.extent)
    used = max(height, listing.height) if plan.is_beside else height + gap + listing.height
    air = min(max(flow.room.height - content.below.height - used, 0) / 4, _MOST_AIR)
    room, size = flow.room.below(air), letter_size(plan.side, style)
    if plan.is_beside:
        left = room.centre[0] - (width + gap + plan.list_width) / 2
        grid(flow.page, Box(left, room.top, width, height), side, size)
        top = room.top + (used - listing.height) / 2
        listing.draw(flow.page, Box(left + width + gap, top, plan.list_width, listing.height))
    else:
        grid(flow.page, room, side, size)
        listing.draw(flow.page, room.below(height + gap + air))
    flow.skip(min(used + 2 * air, flow.room.height - content.below.height))


def _draw_apart(flow: Flow, content: Content, grid: DrawGrid, style: Style) -> None:
    """The grid takes all that it can of its page, and the list runs on."""
    side = content.side_in(flow.room.width, flow.room.height)
    grid(flow.page, flow.room, side, letter_size(side, style))
    flow.skip(side * content.extent[1])
    setting, left = overleaf(content, flow.frame.width, style), content.prompts

    def height(count: int) -> float:
        return (
            content._replace(prompts=left[:count]).listing(flow.frame.width, setting, style).height
        )

    flow.skip(GAP * setting.size)
    # A list that one page can hold is not split.
    flow.need(height(len(left)) if height(len(left)) <= flow.frame.height else height(1))
    while left:
        flow.need(height(1))
        count = max(1, bisect_right(range(1, len(left) + 1), flow.room.height, key=height))
        listing = content._replace(prompts=left[:count]).listing(flow.frame.width, setting, style)
        listing.draw(flow.page, flow.room)
        left = left[count:]
        flow.skip(flow.room.height if left else listing.height)
