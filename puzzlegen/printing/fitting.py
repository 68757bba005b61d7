"""Choosing the largest way to set a view that takes the fewest pages, and drawing it so."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from itertools import tee
from math import fsum, inf, log
from typing import NamedTuple, TypeVar

from puzzlegen.printing.blocks import Size, across, centred
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.listing import GAP, Listing, Placed
from puzzlegen.printing.page import Box
from puzzlegen.printing.parts import grids, ways
from puzzlegen.printing.parts.grids import Elastic
from puzzlegen.printing.style import Style
from puzzlegen.view import Bank, Cards, Columns, Deck, Grid, Part, Rows

T = TypeVar("T")

_SIZES = [
    Size(*each)
    for each in [(46, 17), (40, 15.5), (34, 14), (30, 13), (27, 12), (24, 11), (22, 10.5), (20, 10)]
]
_SQUEEZED = [Size(18.5, 9.5), Size(17, 9), Size(16, 8), Size(14, 7)]  # only to save a second page
_COMPACT = [Size(18.4, 10), Size(17, 10), Size(15.5, 10)]  # to keep to part of a page
_LARGE = [Size(*x) for x in [(46, 20), (38, 18), (34, 17), (30, 16), (26, 16), (23, 16), (20, 16)]]
_BOXES_FOR: dict[str | None, tuple[float, float]] = {
    "young": (27, inf),
    "older": (0, 27),
    None: (0, inf),
}
_LARGEST_BOX_OF_MANY_PAGES, _LEAST_BOX_IN_LARGE_PRINT = 27, 26
_BESIDE_GRID = [16, 14, 13, 12, 11, 10, 9, 8, 7]  # type sizes
_LARGE_BESIDE_GRID = [20, 18, 16, 14]
_LINE, _CLOSE_LINE = 1.6, 1.3  # of a list, in type sizes
_LEAST_GOOD_TYPE = 10
_TYPE_TO_CELL = 0.52  # the most that a list's type may be, of a cell
_CELLS_COUNT = 1.4  # how much more a larger cell is worth than larger type
_SIDE_SHARES = 0.27, 0.36, 0.46, 0.56  # of the page, for a list beside the grid
_COST_OF_MOVING, _COST_OF_A_WAY = 0.11, 4.0  # in merit; in points of height
_ORDINARY_HEAD = 20  # points: how much taller it is than a running head in large print
_MOST_AIR = 30  # above and under a grid
_SMALLEST_LIKE_CELL = 0.9


class Plan(NamedTuple):
    """`ways` has each part's, by its place among `parts.ways`. `side` is a grid's cell.

    `beside` is the share of the width that the list after a grid has, if it stands beside it.
    """

    size: Size
    ways: tuple[int, ...]
    pages: int = 1
    side: float = 0
    beside: float = 0


class _Set(NamedTuple):
    plan: Plan
    listings: list[Listing]  # of all the parts but a grid


def fits(flow: Flow, parts: Sequence[Part], style: Style, like: Plan | None) -> Plan | None:
    """The plan by which they all stand in the room that is left, with nothing broken or cramped."""
    fitter = _Fitter(parts, flow.room, flow.frame.height, style)
    plan, listings = (like and fitter.following(like)) or fitter.best()
    grid = next((part for part in parts if isinstance(part, Grid | Cards)), None)
    is_cramped = grid and plan.side < grids.sides(grid, style).least
    return None if plan.pages > 1 or is_cramped or any(x.is_broken for x in listings) else plan


def plan_for(parts: Sequence[Part], room: Box, later: float, style: Style) -> Plan:
    return _Fitter(parts, room, later, style).best().plan


def draw(
    flow: Flow, parts: Sequence[Part], style: Style, like: Plan | None = None
) -> tuple[Plan, Placed]:
    """As `like` if that suits, so that sheets look alike. Also places the last part's blocks."""
    fitter = _Fitter(parts, flow.room, flow.next_room.height, style)
    chosen = (like and fitter.following(like)) or fitter.best(like if style.is_in_book else None)
    return chosen.plan, fitter.pour(flow, chosen, like.pages if like and style.is_in_book else 1)


class _Fitter:
    def __init__(self, parts: Sequence[Part], room: Box, later: float, style: Style) -> None:
        self._all, self._room, self._later, self._style = parts, room, later, style
        places = (n for n, part in enumerate(parts) if isinstance(part, Grid | Cards))
        self._place = next(places, len(parts))
        self._grid: Elastic | None = next((x for x in parts if isinstance(x, Grid | Cards)), None)
        self._parts = [part for place, part in enumerate(parts) if place != self._place]

    def best(self, most: Plan | None = None) -> _Set:
        if self._grid:
            return self._round_the_grid(self._grid, most)
        if any(isinstance(part, Deck) for part in self._parts):  # cards have sizes of their own
            return self._at(_SIZES[0])
        sizes = [x for x in self._sizes() if not most or x.side <= most.size.side] or self._sizes()[
            -1:
        ]
        found: dict[int, _Set] = {}

        def fits(place: int) -> bool:
            found[place] = self._at(sizes[place])
            return self._rank(found[place]) == (False, 1)

        if (place := bisect_left(range(len(sizes)), True, key=fits)) < len(sizes):
            return found[place]
        style = self._style
        largest, least = (
            (inf, _LEAST_BOX_IN_LARGE_PRINT)
            if style.large_print
            else (_LARGEST_BOX_OF_MANY_PAGES, 20)
        )
        usual = [n for n, x in enumerate(sizes) if least <= x.side <= largest] or [0]
        tried = [found.get(n) or self._at(sizes[n]) for n in usual]
        best = min(tried, key=self._rank)
        if self._rank(best) > (False, 2 if style.large_print else inf):
            rest = (found.get(n) or self._at(sizes[n]) for n in range(usual[-1] + 1, len(sizes)))
            best = min([best, *rest], key=lambda x: self._rank(x)[: 1 + style.large_print])
        return best

    def following(self, plan: Plan) -> _Set | None:
        if len(plan.ways) != len(self._parts):
            return None
        listings = []
        for place, (part, way) in enumerate(zip(self._parts, plan.ways, strict=True)):
            own, share = ways(part), plan.beside if place == self._place else 0
            listing = (
                own[way](plan.size, self._room_for(share), self._style) if way < len(own) else None
            )
            if not listing or listing.is_broken:
                return None
            listings.append(listing)
        if not self._grid:
            return _Set(plan, listings) if self._pages(listings, plan.size) <= plan.pages else None
        if plan.pages > 1:
            return self._overleaf(self._grid, plan) if self._style.is_in_book else None
        side = self._side_left(self._grid, listings, plan.size, plan.beside)
        least = max(
            plan.side * _SMALLEST_LIKE_CELL,
            min(plan.side, grids.sides(self._grid, self._style).least),
        )
        return _Set(plan._replace(side=side), listings) if side >= least else None

    def pour(self, flow: Flow, chosen: _Set, least_pages: int) -> Placed:
        plan, listings = chosen
        if self._grid:
            return self._pour_with_grid(flow, self._grid, chosen)
        is_short = least_pages == 2 and self._pages(listings, plan.size) == 1
        if is_short and max(len(x.blocks) for x in listings) > 1:
            # A short list takes its section's spread too, or the next ones would not face.
            flow.room = self._room = flow.room._replace(
                height=self._height(listings, plan.size) * 0.6
            )
        pages = self._pages(listings, plan.size)
        stretches = (step / 10 for step in range(10, 0, -1))
        stretch = next((x for x in stretches if self._pages(listings, plan.size, x) == pages), 0)
        return _pour(flow, listings, plan.size, stretch)

    def _sizes(self) -> list[Size]:
        style = self._style
        if not style.large_print:
            sizes = (
                x
                for x in _SIZES + (_COMPACT if style.is_compact else _SQUEEZED)
                if x.text >= style.least_letter
            )
            smallest, largest = _BOXES_FOR[style.age]
            return [x for x in sizes if smallest <= x.side <= largest]
        least = self._ordinary().size.side  # large print never has smaller boxes
        return list(dict.fromkeys(x._replace(side=max(x.side, least)) for x in _LARGE))

    def _ordinary(self) -> Plan:
        height = self._room.height if self._style.is_in_book else self._later - _ORDINARY_HEAD
        room = self._room._replace(height=height)
        return plan_for(self._all, room, self._later, replace(self._style, large_print=False))

    def _room_for(self, share: float) -> Box:
        return self._room._replace(width=self._room.width * share) if share else self._room

    def _options(self, part: Part, size: Size, share: float = 0) -> Iterator[tuple[int, Listing]]:
        """The part's ways that are whole, or shorter than every easier one."""
        least = True, inf
        for number, way in enumerate(ways(part)):
            listing = way(size, self._room_for(share), self._style)
            if listing and (own := (listing.is_broken, listing.height + listing.handicap)) < least:
                yield number, listing
                least = own[0], own[1] - 1

    def _at(self, size: Size) -> _Set:
        """In the easiest ways that fit one page, or else the fewest."""
        tried = []
        for each in _lazy_product([self._options(part, size) for part in self._parts]):
            own = [listing for _, listing in each]
            tried.append(_Set(Plan(size, tuple(x for x, _ in each), self._pages(own, size)), own))
            if self._rank(tried[-1]) == (False, 1):
                break
        return min(tried, key=self._rank)

    def _rank(self, chosen: _Set) -> tuple[bool, float]:
        return any(listing.is_broken for listing in chosen.listings), chosen.plan.pages

    def _pages(self, listings: Iterable[Listing], size: Size, stretch: float = 0) -> int:
        pages, room = 1, self._room.height
        for listing in listings:
            *full, last = listing.leaves(room, self._later, stretch)
            pages += len(full) + 1_000 * any(leaf.height == inf for leaf in (*full, last))
            room = (self._later if full else room) - min(last.height, self._later) - _parting(size)
        return pages

    def _height(self, listings: Iterable[Listing], size: Size) -> float:
        return fsum(listing.height + _parting(size) for listing in listings)

    def _unhindered(self, grid: Elastic, width: float, height: float) -> float:
        columns, rows = grids.extent(grid)
        return min(width / columns, height / rows, grids.sides(grid, self._style).largest)

    def _side_left(
        self, grid: Elastic, listings: list[Listing], size: Size, beside: float
    ) -> float:
        stacked = [x for place, x in enumerate(listings) if not (beside and place == self._place)]
        height = self._room.height - self._height(stacked, size)
        if beside and listings[self._place].height > height:
            return 0
        return self._unhindered(grid, self._room.width * (1 - beside) - GAP * bool(beside), height)

    def _round_the_grid(self, grid: Elastic, most: Plan | None) -> _Set:
        """The best trade between the size of the cells and that of the type."""
        style, room = self._style, self._room
        unhindered = self._unhindered(grid, room.width, room.height)
        least = grids.sides(grid, style).least
        if (
            style.large_print
            and isinstance(grid, Grid)
            and grid.look == "boxes"
            and not grid.is_solved
        ):
            least = max(least, self._ordinary().side)
        least = min(least, unhindered * (1 if style.large_print else 0.95)) - 0.01
        sizes = [x for x in self._type_sizes() if not most or x.text <= most.size.text]

        def merit(chosen: _Set) -> float:
            size, _, _, side, beside = chosen.plan
            return _CELLS_COUNT * log(side) + log(size.text) - _COST_OF_MOVING * bool(beside)

        def is_modest(size: Size, side: float) -> bool:
            return size.text <= max(side * _TYPE_TO_CELL, style.body_size + 0.5)

        best: _Set | None = None
        for size in (x for x in sizes if is_modest(x, unhindered)):
            is_small = size.text < _LEAST_GOOD_TYPE or size.side < size.text * _LINE
            if best and (
                is_small or _CELLS_COUNT * log(unhindered) + log(size.text) <= merit(best)
            ):
                break
            for each in self._arrangements(grid, size):
                side = each.plan.side
                if (
                    side >= least
                    and is_modest(size, side)
                    and (not best or merit(each) > merit(best))
                ):
                    best = each
        return best or self._overleaf(grid, None)

    def _type_sizes(self) -> list[Size]:
        style = self._style
        sizes = _LARGE_BESIDE_GRID if style.large_print else _BESIDE_GRID
        largest = 12 if style.age == "older" or style.is_key else inf
        least = max(style.least_letter, 12 * (style.age == "young" and not style.is_key))
        usable = [x for x in sizes if least <= x <= max(largest, style.body_size)]
        return [*(Size(x * _LINE, x) for x in usable), Size(usable[-1] * _CLOSE_LINE, usable[-1])]

    def _easiest(
        self, part: Part, size: Size, share: float = 0, free: float = 0
    ) -> tuple[int, Listing]:
        """Fewer columns are easier to read, so more must earn a visibly larger grid.

        A height up to `free` costs the grid nothing.
        """
        options = enumerate(self._options(part, size, share))
        return min(
            options,
            key=lambda x: (
                x[1][1].is_broken,
                max(x[1][1].height, free) + x[1][1].handicap + _COST_OF_A_WAY * x[0],
            ),
        )[1]

    def _arrangements(self, grid: Elastic, size: Size) -> Iterator[_Set]:
        under = [self._easiest(part, size) for part in self._parts]
        columns, rows = grids.extent(grid)
        spare = self._room.height - self._height((x for _, x in under), size)
        spare -= rows * self._unhindered(grid, self._room.width, self._room.height)
        for place, part in enumerate(self._parts):
            if spare > 0 and isinstance(part, Columns):  # each list can have a column of its own
                under[place] = self._easiest(part, size, free=under[place][1].height + spare)
        for share in (0, *_SIDE_SHARES):
            own = list(under)
            if share:
                width = self._room.width * (1 - share) - GAP
                follows = self._parts[self._place :][:1]
                is_hopeless = width / columns <= self._side_left(
                    grid, [x for _, x in under], size, 0
                )
                if is_hopeless or not (follows and isinstance(follows[0], Rows | Columns)):
                    return
                own[self._place] = self._easiest(follows[0], size, share)
            chosen_ways, listings = tuple(way for way, _ in own), [listing for _, listing in own]
            if not any(listing.is_broken for listing in listings):
                side = self._side_left(grid, listings, size, share)
                yield _Set(Plan(size, chosen_ways, 1, side, share), listings)

    def _overleaf(self, grid: Elastic, most: Plan | None) -> _Set:
        """The grid has its page, and the lists the next: in the largest type that fits that."""
        sizes = [x for x in self._type_sizes() if x.text >= self._style.body_size - 0.5]
        for size in [x for x in sizes if not most or x.text <= most.size.text] or sizes[-1:]:
            own = [self._easiest(part, size) for part in self._parts]
            listings = [listing for _, listing in own]
            if self._height(listings, size) <= self._later and not any(
                x.is_broken for x in listings
            ):
                break
        above = self._height(self._above(listings), size)
        side = self._unhindered(grid, self._room.width, self._room.height - above)
        side = min(side, most.side) if most else side
        return _Set(Plan(size, tuple(way for way, _ in own), 2, side), listings)

    def _above(self, listings: list[Listing]) -> list[Listing]:
        """What stays over a grid that needs its whole page."""
        pairs = zip(self._parts[: self._place], listings, strict=False)
        return [listing for part, listing in pairs if not isinstance(part, Bank)]

    def _pour_with_grid(self, flow: Flow, grid: Elastic, chosen: _Set) -> Placed:
        (size, _, pages, side, beside), listings = chosen
        before = self._above(listings) if pages > 1 else listings[: self._place]
        after = [x for x in listings if not any(x is each for each in before)]
        _pour(flow, before, size, 0)
        block, width = grids.block(grid, side, self._style), flow.room.width
        if beside:
            listed = after.pop(0).as_block(width * beside)
            left = (width - block.width - GAP - listed.width) / 2
            block = across((left, block), (left + block.width + GAP, listed))
        else:
            block = centred(block, width)
        height = self._height(after, size)
        is_apart = pages > 1 and height <= self._later
        spare = flow.room.height - block.height - (0 if is_apart else height)
        air = min(max(spare, 0) / 4, inf if is_apart else _MOST_AIR)
        flow.skip(air)
        flow.place(block, air + _parting(size))
        if is_apart and after:
            flow.new_page()
        room, spare = flow.room.height, flow.room.height - height
        stretchy = fsum(x.leaves(inf, inf, 1)[0].height - x.height for x in after)
        stretch = (
            min(max(spare, 0) / stretchy, 4 if is_apart else 1) * 0.9
            if stretchy and height <= room
            else 0
        )
        return _pour(flow, after, size, stretch)


def _lazy_product(sources: list[Iterator[T]]) -> Iterator[tuple[T, ...]]:
    """As `itertools.product`, but it takes from each source only as far as it gets."""
    if not sources:
        yield ()
        return
    (rest,) = tee(_lazy_product(sources[1:]), 1)
    yield from ((first, *others) for first in sources[0] for others in copy(rest))


def _parting(size: Size) -> float:
    return size.text * 0.8


def _pour(flow: Flow, listings: Iterable[Listing], size: Size, stretch: float) -> Placed:
    placed = Placed()
    for listing in listings:
        placed = listing.pour(flow, stretch)
        flow.skip(_parting(size))
    return placed
