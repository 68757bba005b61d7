"""A Word file's text as its author sees it, with tracked changes accepted."""

import re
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
    shifted,
)
from puzzlegen.words.documents.table import WIDEST

_UNSEEN = ("del", "moveFrom", "Fallback", "rt", "pPr", "rPr", "sdtPr", "txbxContent")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SYMBOLS = {"F0E0": "→", "F0E8": "→", "F0AE": "→", "F0B0": "°", "F0B4": "×", "F0B8": "÷"}
_DEEPEST_STYLE = 10


def blocks_of_docx(archive: zipfile.ZipFile, main: str) -> list[Block]:
    return list(_Document(part(archive, "word/styles.xml")).blocks(part(archive, main)))


class _Document:
    def __init__(self, styles: Element) -> None:
        self._styles = {style.get("styleId"): style for style in styles.iter("style")}

    def blocks(self, parent: Element) -> Iterator[Block]:
        carried = ""
        for node in _seen(parent, "p", "tbl"):
            if node.tag == "tbl":
                rows = (row for row in _seen(node, "tr") if row.find("trPr/del") is None)
                yield [self._cells(row) for row in rows]
                continue
            style = _value(node, "pPr/pStyle")
            text, carried = carried + self._text(node, style), ""
            boxes = list(_seen(node, "txbxContent"))
            if any(node.find(f"pPr/rPr/{gone}") is not None for gone in ("del", "moveFrom")):
                carried = text  # the break after it is deleted
            elif text or not boxes:
                name = self._setting(style, "name") or style or ""
                is_heading = text.strip() and re.match("(?i)title|subtitle|heading", name)
                yield HEADING + text if is_heading else text
            for box in boxes:
                yield from self.blocks(box)
        if carried:
            yield carried

    def _cells(self, row: Element) -> list[list[Block]]:
        cells: list[list[Block]] = [[] for _ in range(_count(row, "trPr/gridBefore", 0))]
        for cell in _seen(row, "tc"):
            if len(cells) < WIDEST:
                cells += [list(self.blocks(cell))] + [[]] * (_count(cell, "tcPr/gridSpan", 1) - 1)
        return cells

    def _text(self, node: Element, style: str | None) -> str:
        def inner(name: str = ".") -> str:
            children = (child for each in node.iterfind(name) for child in each)
            return "".join(self._text(child, style) for child in children)

        match node.tag:
            case "t":
                return node.text or ""
            case "sym":
                return _SYMBOLS.get(node.get("char", "").upper(), " ")
            case "r":
                if self._of_run(node, style, "vanish") in ("", "1", "true", "on"):
                    return ""
                text, place = inner(), self._of_run(node, style, "vertAlign") or ""
                # LibreOffice gives a height instead. So do scans, to whole words, for no reason.
                height = self._of_run(node, style, "position") or ""
                if re.fullmatch(r"-[2-9]|[4-9]|-?\d\d", height) and re.fullmatch(r"[\d+−-]+", text):
                    place = "subscript" if height[0] == "-" else "superscript"
                return shifted(text, place)
            case "f":
                return fraction(inner("num"), inner("den"))
            case "sSup" | "sSub" | "sSubSup":
                return inner("e") + lowered(inner("sub")) + raised(inner("sup"))
            case "rad":
                return f"{raised(inner('deg'))}√{bracketed(inner('e'))}"
            case "d":
                opening, closing = (_value(node, f"dPr/{x}Chr") for x in ("beg", "end"))
                return f"{opening or '('}{inner('e')}{closing or ')'}"
        return "" if _is_unseen(node) else _CHARACTERS.get(node.tag) or inner()

    def _of_run(self, run: Element, paragraph_style: str | None, name: str) -> str | None:
        path = f"rPr/{name}"
        inherited = (self._setting(x, path) for x in (_value(run, "rPr/rStyle"), paragraph_style))
        return next((x for x in (_value(run, path), *inherited) if x is not None), None)

    def _setting(self, style_id: str | None, path: str) -> str | None:
        for _ in range(_DEEPEST_STYLE):
            if style_id is None or (style := self._styles.get(style_id)) is None:
                break
            if (value := _value(style, path)) is not None:
                return value
            style_id = _value(style, "basedOn")
        return None


def _seen(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost nodes with these tags, through whatever controls and changes wrap them."""
    for node in parent:
        if node.tag in tags:
            yield node
        elif not _is_unseen(node):
            yield from _seen(node, *tags)


def _is_unseen(node: Element) -> bool:
    is_prompt = node.tag == "sdt" and node.find("sdtPr/showingPlcHdr") is not None
    return node.tag in _UNSEEN or is_prompt


def _value(node: Element, path: str) -> str | None:
    found = node.find(path)
    return None if found is None else found.get("val", "")


def _count(node: Element, path: str, usual: int) -> int:
    return min(int(_value(node, path) or usual), WIDEST)
