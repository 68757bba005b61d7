"""Sharing a page between the grid and its list."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil
from typing import NamedTuple

from puzzlegen.printing.flow import Tile
from puzzlegen.printing.page import Box
from puzzlegen.printing.style import SMALLEST_TYPE, Style
from puzzlegen.wordsearch.clues import Prompt
from puzzlegen.wordsearch.pages.grid import TIGHTEST_LETTER, least_letter, letter_size
from puzzlegen.wordsearch.pages.listing import Listing, Setting

GAP = 1.4  # between the grid and the list, in the list's type sizes
LARGEST_CELL = 52

_SIZES, _CLUE_SIZES, _LARGE_SIZES = (16, 14, 13, 12, 11, 10, 9), (13, 12, 11, 10, 9), (20, 18, 16)
_LAST_RESORTS = 8, SMALLEST_TYPE
_AIRY, _LOOSE, _CLOSE, _TIGHT = 0.8, 0.4, 0.1, -0.12  # between items, in type sizes
_GOOD_CELL = 36
_LIST_TO_GRID = 0.85  # the most that the list's type may be, of the grid's
_WORTH_GIVING = 0.14  # of a cell, for a list that is easier to read
_WORTH_MOVING = 1.08  # how much larger the cells must get, for the list to go beside the grid
_WIDEST_BESIDE = 0.42  # of the page
_FEWEST_ROWS, _MOST_COLUMNS = 3, 12


class Content(NamedTuple):
    """What one page must hold. `extent` is the grid's, in cells."""

    extent: tuple[float, float]
    above: Tile
    prompts: Sequence[Prompt]
    below: Tile
    is_key: bool = False

    def listing(self, width: float, setting: Setting, style: Style) -> Listing:
        return Listing(self.prompts, width, setting, style, self.is_key)

    def side_in(self, width: float, height: float) -> float:
        return min(width / self.extent[0], height / self.extent[1], LARGEST_CELL)


class Plan(NamedTuple):
    """`width` and `height` are the room for the grid, and `side` is the smallest cell in it."""

    side: float
    width: float
    height: float
    setting: Setting
    list_width: float
    is_beside: bool = False


def one_page(contents: Sequence[Content], room: Box, style: Style) -> Plan | None:
    """The one plan that suits them all, if they can each be read on one page."""
    first = contents[0]
    least = least_letter(style, is_key=first.is_key) / TIGHTEST_LETTER
    sizes = _sizes(first, style)
    choices = [(size, _LOOSE) for size in sizes] + [(sizes[-1], _CLOSE)]
    plans = [_best(contents, room, size, spacing, style) for size, spacing in choices]
    wanted = max(least, min(plans[-1].side * (1 - _WORTH_GIVING), _GOOD_CELL))
    smaller = () if style.large_print else _LAST_RESORTS
    last_resorts = (_best(contents, room, size, _CLOSE, style) for size in smaller)
    if style.large_print and len(contents) == 1:  # its type can't shrink
        plans.append(_best(contents, room, sizes[-1], _TIGHT, style))
    for plan in chain(plans, last_resorts):
        size = plan.setting.size
        is_modest = size <= max(
            letter_size(plan.side, style) * _LIST_TO_GRID, (*sizes, *smaller)[-1]
        )
        if plan.side >= (wanted if size in sizes else least) and is_modest:
            return plan
    return None


def shared_plan(contents: Sequence[Content], room: Box, style: Style) -> Plan | None:
    """For a section. A few tight puzzles are adjusted, rather than cost all a second page."""
    if plan := one_page(contents, room, style):
        return plan
    plans = [one_page([content], room, style) for content in contents]
    sides = [plan.side for plan in plans if plan]
    if len(sides) < len(contents):
        return None
    easiest = [contents[n] for n in sorted(range(len(sides)), key=lambda n: -sides[n])]
    fewer = (one_page(easiest[:count], room, style) for count in range(len(easiest) - 1, 0, -1))
    return next(filter(None, fewer))


def adjusted(plan: Plan, content: Content, room: Box, style: Style) -> Plan | None:
    """A section's plan, with a smaller grid or fewer columns if this page needs them."""
    height = room.height - content.above.height - content.below.height
    for columns in range(plan.setting.columns, 0, -1):
        setting = plan.setting._replace(columns=columns)
        listing = content.listing(plan.list_width, setting, style)
        if (listing.is_neat or columns == 1) and listing.height <= height:
            taken = 0 if plan.is_beside else _with_gap(listing.height, setting.size)
            grid_height = min(plan.height, height - taken)
            side = min(plan.side, content.side_in(plan.width, grid_height))
            if letter_size(side, style) >= least_letter(style):
                return plan._replace(side=side, height=grid_height, setting=setting)
    return one_page([content], room, style)


def overleaf(content: Content, room: Box, style: Style) -> Setting:
    """For a list that has pages of its own: one page, well filled, if it can be done."""
    height = room.height - content.below.height
    for size in style.clue_sizes[0] + 2, style.clue_sizes[0]:
        for taken, setting in _under([content], room.width, size, _AIRY, style):
            if taken <= height and content.listing(room.width, setting, style).is_neat:
                return setting
    size = style.body_size
    loose, close = (min(_under([content], room.width, size, x, style)) for x in (_LOOSE, _CLOSE))
    return close[1] if close[0] <= height < loose[0] else loose[1]


def _with_gap(height: float, size: float) -> float:
    return height and height + GAP * size


def _sizes(content: Content, style: Style) -> Sequence[float]:
    if style.large_print:
        return _LARGE_SIZES
    is_plain = not content.is_key and not any(prompt.label for prompt in content.prompts)
    return _SIZES if is_plain else _CLUE_SIZES


def _best(
    contents: Sequence[Content], room: Box, size: float, spacing: float, style: Style
) -> Plan:
    height = room.height - max(x.above.height + x.below.height for x in contents)

    def plan(width: float, height: float, setting: Setting, list_width: float) -> Plan:
        side = min(content.side_in(width, height) for content in contents)
        return Plan(side, width, height, setting, list_width, is_beside=width < room.width)

    taken, setting = min(_under(contents, room.width, size, spacing, style))
    best = plan(room.width, height - _with_gap(taken, size), setting, room.width)
    for setting in (Setting(columns, size, spacing) for columns in (1, 2) if taken):
        widest = room.width * _WIDEST_BESIDE
        listings = [content.listing(widest, setting, style) for content in contents]
        if all(each.is_neat and each.height <= height for each in listings):
            width = min(widest, max(each.natural_width for each in listings) + 0.01)
            beside = plan(room.width - width - GAP * size, height, setting, width)
            return beside if beside.side > best.side * _WORTH_MOVING else best
    return best


def _under(
    contents: Sequence[Content], width: float, size: float, spacing: float, style: Style
) -> Iterator[tuple[float, Setting]]:
    """Each neat way to set the lists across the page, with the height that it takes."""
    most = ceil(max(len(content.prompts) for content in contents) / _FEWEST_ROWS)
    for columns in range(1, min(max(most, 1), _MOST_COLUMNS) + 1):
        setting = Setting(columns, size, spacing)
        listings = [content.listing(width, setting, style) for content in contents]
        if columns > 1 and not all(each.is_neat for each in listings):
            return
        yield max(each.height for each in listings), setting
