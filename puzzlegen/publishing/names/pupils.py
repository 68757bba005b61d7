"""From the rows of a class list to its pupils, with every other row accounted for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from puzzlegen.document import Pupil
from puzzlegen.limits import MOST_COPIES
from puzzlegen.publishing.names.asides import body_of
from puzzlegen.publishing.names.cells import (
    Part,
    has_a_word,
    is_heading,
    is_more_than_a_name,
    is_one_of,
    is_summary,
    name_heading,
    split_remarks,
)
from puzzlegen.publishing.names.columns import NameLayout, cells_of
from puzzlegen.publishing.names.layout import headed_layout
from puzzlegen.text import tidy
from puzzlegen.words.documents.table import Row

_NAME_WORD = re.compile(r"[^\s,]+")
_FAMILY_FIRST = re.compile(r"([^,]+), ?(?!(?:Jr|Sr|II|III|IV)\b)([^,]+)")


class Roll:
    """`left_out` has, for each reason, the rows or remarks that it applies to."""

    def __init__(self, rows: Sequence[Row], layout: NameLayout, *, is_asked: bool) -> None:
        self.pupils: list[Pupil] = []
        self.left_out: defaultdict[str, list[str]] = defaultdict(list)
        self._is_asked = is_asked
        # A comma in only a few names may bring a note: "Eva, Adopted".
        names = [cell for cell in cells_of(rows, layout.name[0][0]) if " " in cell]
        self._has_commas = 2 * sum("," in cell for cell in names) >= len(names)
        self._seen: set[tuple[str, ...]] = set()
        for block_layout, block in self._blocks(rows, layout):
            body = {row.number for row in body_of(block, is_headed=bool(layout.header))}
            identities, roles = block_layout.columns("identity"), block_layout.columns("role")
            for row in block:
                if row.number in body:
                    self._take(row, block_layout, identities, roles)
                else:
                    self.left_out["no pupil"].append(" ".join(row.filled))

    def _blocks(
        self, rows: Sequence[Row], layout: NameLayout
    ) -> Iterator[tuple[NameLayout, list[Row]]]:
        """A report may repeat its header on each page, or go on with another table."""
        if layout.header:
            rows = rows[rows.index(layout.header) + 1 :]
        block: list[Row] = []
        for index, row in enumerate(rows):
            if layout.header and row.cells == layout.header.cells:
                continue
            if self._is_header(row, layout) and (
                new := headed_layout(row, rows[index + 1 : index + 1 + MOST_COPIES])
            ):
                yield layout, block
                layout, block = new, []
            else:
                block.append(row)
        yield layout, block

    def _is_header(self, row: Row, layout: NameLayout) -> bool:
        is_in_place = not self._is_asked and is_heading(row.cell(layout.name[0][0]))
        return is_in_place and sum(map(is_heading, row.cells)) > 1

    def _take(self, row: Row, layout: NameLayout, identities: list[int], roles: list[int]) -> None:
        cells = [next(filter(None, map(row.cell, choice)), "") for choice in layout.name]
        name = _joined([self._without_remarks(cell) for cell in cells], layout)
        halves = layout.header and len(cells) == 1 and _FAMILY_FIRST.fullmatch(name)
        if halves and (self._is_asked or (self._has_commas and not is_more_than_a_name(name))):
            name = f"{halves[2]} {halves[1]}".strip()
        identity = [cell for column in identities if (cell := row.cell(column))]
        is_a_number = not (self._is_asked or layout.header is None or has_a_word(name))
        if is_summary(name) or (name and is_a_number and "@" not in name):
            self.left_out["no pupil"].append(name)
        elif not name or is_a_number:
            self.left_out["no name"].append(", ".join(row.filled))
        elif any(is_one_of(row.cell(column), "staff") for column in roles):
            self.left_out["staff"].append(name)
        elif identity and (name, *identity) in self._seen:
            self.left_out["listed again"].append(name)
        else:
            self._seen.add((name, *identity))
            self.pupils.append(Pupil(name, row.cell(layout.group)))

    def _without_remarks(self, cell: str) -> str:
        name, remarks = split_remarks(cell)
        if remarks:
            self.left_out["no part of a name"] += remarks
        return name


def _joined(parts: list[str], layout: NameLayout) -> str:
    """A column "Name" beside a column "Surname" may hold the whole name already."""
    if layout.header and len(parts) == 2:
        for whole, other, choice in zip(parts, reversed(parts), layout.name, strict=True):
            heading = name_heading(layout.header.cell(choice[0]))
            holds_the_other = set(other.casefold().split()) < set(
                _NAME_WORD.findall(whole.casefold())
            )
            if holds_the_other and heading and heading.part is Part.UNSAID:
                return whole
    return tidy(" ".join(parts))
