"""A document as loose sheets of paper: the worksheets, their keys, or both."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from puzzlegen.context import Context, run_here
from puzzlegen.document import Document, Sheet
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds import kind_named
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.page import PageOptions
from puzzlegen.printing.imposition import Divided
from puzzlegen.printing.page import Page, Point
from puzzlegen.printing.painting import painted
from puzzlegen.printing.paper import paper_size
from puzzlegen.printing.sheet_matter import corner_of
from puzzlegen.printing.style import Style
from puzzlegen.publishing.key_pages import key_pages
from puzzlegen.publishing.previous import style_for
from puzzlegen.publishing.sheet_pages import SheetSetter, Small, Whole
from puzzlegen.publishing.views import title_of
from puzzlegen.text import quoted

T = TypeVar("T")


class Worksheets:
    def __init__(
        self, document: Document, page: PageOptions, context: Context, *, sheets: bool, keys: bool
    ) -> None:
        self._style = style_for(document, page, context.notify)
        self._document = with_printable_names(document, self._style, context.notify)
        self._title = title_of(self._document, self._style)
        self._size = paper_size(page.paper or "a4")
        self._corner, self._page = corner_of(self._size), page
        self._run = context.run if document.is_for_a_class else run_here
        self._has_sheets, self._has_keys = sheets, keys

    def to_pdf(self) -> bytes:
        from puzzlegen.printing.pdf import bound

        origin = self._corner[0], self._size[1] - self._corner[1]
        pages = self._pages(partial(painted, origin=origin))
        return bound(pages, self._size, title=self._title, lang=self._style.speaks)

    def to_svgs(self) -> list[bytes]:
        from puzzlegen.printing.svg import to_svg

        svgs = []
        for layers in self._pages(copy):
            page = Page(self._style.face)
            for layer in layers:
                page.absorb(layer, 0, 0)
            svgs.append(to_svg(page, self._size, self._corner, self._title))
        return svgs

    def _pages(self, finish: Callable[[Page], T]) -> Iterator[tuple[T, ...]]:
        """Each in layers. The keys are one task, and each kind's sheets at each level another."""
        document, page = self._document, self._page
        sheets = document.sheets * self._has_sheets
        piles: dict[object, list[Sheet[Any]]] = {}
        for sheet, seen in zip(sheets, document.for_pupils().sheets, strict=False):
            piles.setdefault((sheet.kind, sheet.difficulty), []).append(seen)
        style, first = replace(self._style, is_compact=page.per_page > 1), document.first_sheet()
        tasks: list[Callable[[], Any]] = [
            partial(SheetSetter(style, self._size, page.per_page, finish).set, first, pile)
            for pile in piles.values()
        ]
        keys = partial(key_pages, document, self._title, self._size, self._style.for_keys())
        tasks += [partial(_as_whole, keys, finish)] * self._has_keys
        # The last take longest, so they are started first.
        made = self._run(tasks[::-1], is_brief=True)[::-1]
        waiting = dict(zip(piles, map(iter, made), strict=False))
        pile = _Pile(self._document, self._size, self._style, page.duplex, finish)
        for sheet in sheets:
            pile.add(sheet, next(waiting[sheet.kind, sheet.difficulty]))
        if self._has_keys:
            pile.begin_leaf()
            pile.pages += made[-1]
        return pile.finished()


def _as_whole(pages: Callable[[], list[Page]], finish: Callable[[Page], T]) -> list[tuple[T]]:
    return list(zip(map(finish, pages())))


class _Pile(Generic[T]):
    """The pages in their order, with small sheets put together and blank backs where needed."""

    def __init__(
        self,
        document: Document,
        paper: Point,
        style: Style,
        is_duplex: bool,
        finish: Callable[[Page], T],
    ) -> None:
        self._paper, self._face, self._is_duplex, self._finish = (
            paper,
            style.face,
            is_duplex,
            finish,
        )
        self.pages: list[tuple[T, ...] | Page] = []
        self._divided: list[Divided] = []
        self._last: Sheet[Any] | None = None
        # A lone sheet fills its page with copies of itself, unless every player needs her own.
        first = document.sheets[0]
        is_own = first.name or kind_named(first.kind).varies_for_all
        self._is_lone = len(document.puzzles) == 1 and not is_own

    def add(self, sheet: Sheet[Any], views: Iterable[Whole[T] | Small]) -> None:
        last, self._last = self._last, sheet
        is_new_pupil = not last or (last.code, last.name) != (sheet.code, sheet.name)
        if is_new_pupil and not (self._divided and last and last.kind == sheet.kind):
            self._divided.clear()  # pupils share a page only if it has one activity
            self.begin_leaf()
        for view in views:
            if isinstance(view, Small):
                for _ in range(view.parts if self._is_lone else 1):
                    self._with_room(view.parts).add(view.page)
                continue
            if view.is_two_sided:
                self.begin_leaf(always=True)
            self.pages += view.pages

    def begin_leaf(self, *, always: bool = False) -> None:
        if (always or self._is_duplex) and len(self.pages) % 2:
            self.pages.append(Page(self._face))

    def finished(self) -> Iterator[tuple[T, ...]]:
        """Each page is let go once it is used: a school's worth takes much memory."""
        left = (self.pages.pop(0) for _ in range(len(self.pages)))
        return ((self._finish(x),) if isinstance(x, Page) else x for x in left)

    def _with_room(self, parts: int) -> Divided:
        if not (divided := next((x for x in self._divided if x.parts == parts > x.used), None)):
            self.pages.append(page := Page(self._face))
            self._divided.append(
                divided := Divided(page, self._paper, corner_of(self._paper), parts)
            )
        return divided


def with_printable_names(document: Document, style: Style, notify: Notify) -> Document:
    """A name that the font lacks leaves a line to write it on."""
    lost = set()
    for sheet in document.sheets:
        try:
            style.face.check(sheet.name)
        except PuzzlegenError:
            if sheet.name not in lost:
                message = (
                    "The font can't print the name {name}, so write it by hand on sheet {code}, "
                    "or choose a font that can ({--font})."
                )
                notify(
                    Notice("unprintable-name", message, name=quoted(sheet.name), code=sheet.code)
                )
            lost.add(sheet.name)
    sheets = (replace(x, name="") if x.name in lost else x for x in document.sheets)
    return replace(document, sheets=tuple(sheets))
