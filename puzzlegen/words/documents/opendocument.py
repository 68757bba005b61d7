"""LibreOffice's texts and sheets. They save what each cell shows, so no format is applied."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from puzzlegen.words.documents.parts import part
from puzzlegen.words.documents.prose import (
    HEADING,
    Block,
    bracketed,
    fraction,
    lowered,
    raised,
    tables_of,
)
from puzzlegen.words.documents.table import MOST_SHEETS, WIDEST, Row, Table, check_row, table_of

_UNSEEN = ("annotation", "note", "title", "desc", "tracked-changes", "ruby-text", "hidden-text")
_CHARACTERS = {"tab": "\t", "line-break": "\n"}
_CELLS = ("table-cell", "covered-table-cell")
_HIDDEN = ("collapse", "filter")
_WIDEST_GAP = 8
_DEEPEST_STYLE = 10


def tables_of_opendocument(archive: zipfile.ZipFile) -> Iterator[Table]:
    content = part(archive, "content.xml")
    document = _Document(archive, content)
    if (text := content.find("body/text")) is not None:
        return tables_of(list(document.blocks(text)))
    return map(document.sheet, list(document.seen(content, "table"))[:MOST_SHEETS])


class _Document:
    def __init__(self, archive: zipfile.ZipFile, content: Element) -> None:
        self._archive = archive
        self._formulas: dict[str, str] = {}
        styles = (*part(archive, "styles.xml").iter("style"), *content.iter("style"))
        self._styles = {
            style.get("name"): {k: v for node in style.iter() for k, v in node.items()}
            for style in styles
        }

    def seen(self, parent: Element, *tags: str) -> Iterator[Element]:
        """The outermost nodes with these tags, through whatever lists and frames wrap them."""
        for node in parent:
            if not self._is_unseen(node):
                yield from [node] if node.tag in tags else self.seen(node, *tags)

    def blocks(self, parent: Element) -> Iterator[Block]:
        for node in self.seen(parent, "p", "h", "table"):
            if node.tag == "table":
                rows = (row[:WIDEST] for row in self.seen(node, "table-row"))
                yield [[list(self.blocks(x)) for x in row if x.tag in _CELLS] for row in rows]
                continue
            text, boxed = self._text(node), list(self.blocks(node))
            is_title = "Title" in self._settings(node, "name")
            if text or not boxed:
                yield HEADING + text if text.strip() and (node.tag == "h" or is_title) else text
            yield from boxed

    def sheet(self, table: Element) -> Table:
        columns: list[bool] = []
        for column in self.seen(table, "table-column"):
            if len(columns) < WIDEST:
                columns += [column.get("visibility") in _HIDDEN] * _repeats(column)
        rows, hidden, last = [], set(), 0
        for row in self.seen(table, "table-row"):
            first, last = last + 1, last + int(row.get("number-rows-repeated") or 1)
            if any(cells := self._cells(row)):
                check_row(last)
                # A few copies say all that a row's endless repeats can.
                numbers = range(first, last + 1)[:3]
                rows += [Row(number, cells) for number in numbers]
                hidden |= set(numbers if row.get("visibility") in _HIDDEN else ())
        unseen = {index for index, is_hidden in enumerate(columns) if is_hidden}
        return table_of(table.get("name", ""), rows, hidden, unseen)

    def _cells(self, row: Element) -> list[str]:
        cells: list[str] = []
        for cell in row[:WIDEST]:
            lines = map(self._text, self.seen(cell, "p", "h") if cell.tag == "table-cell" else ())
            cells += ["\n".join(lines)] * min(_repeats(cell), WIDEST - len(cells))
        return cells

    def _text(self, node: Element) -> str:
        if node.tag == "s":
            return " " * min(int(node.get("c") or 1), _WIDEST_GAP)
        if node.tag == "object":
            name = f"{node.get('href', '').removeprefix('./')}/content.xml"
            if name not in self._formulas:
                root = part(self._archive, name)
                self._formulas[name] = _formula(root)[:200] if root.tag == "math" else ""
            return self._formulas[name]
        inline = (
            ("" if x.tag in ("p", "h", "table") or self._is_unseen(x) else self._text(x), x.tail)
            for x in node
        )
        text = (node.text or "") + "".join(inner + (tail or "") for inner, tail in inline)
        place = next(self._settings(node, "text-position"), "0")
        shift = lowered if place.startswith(("sub", "-")) else str if place[:1] == "0" else raised
        return _CHARACTERS.get(node.tag) or shift(text)

    def _is_unseen(self, node: Element) -> bool:
        display = node.get("display") or next(self._settings(node, "display"), "")
        return node.tag in _UNSEEN or display in ("none", "false")

    def _settings(self, node: Element, key: str) -> Iterator[str]:
        """From the node's own style, and then from those that it is based on."""
        name = node.get("style-name")
        for _ in range(_DEEPEST_STYLE):
            if name is None or not (style := self._styles.get(name)):
                return
            if key in style:
                yield style[key]
            name = style.get("parent-style-name")


def _repeats(node: Element) -> int:
    return min(int(node.get("number-columns-repeated") or 1), WIDEST)


def _formula(node: Element) -> str:
    terms = [_formula(child) for child in node if child.tag != "annotation"]
    match node.tag, terms:
        case "mfrac", [above, below]:
            return fraction(above, below)
        case "msup", [base, power]:
            return base + raised(power)
        case "msub", [base, index]:
            return base + lowered(index)
        case "msqrt", _:
            return f"√{bracketed(''.join(terms))}"
    return (node.text or "").strip() + "".join(terms)
