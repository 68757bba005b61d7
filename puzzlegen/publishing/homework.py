"""A document as files to play in a browser: one for each pupil."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from puzzlegen.document import Document, Sheet
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.playable import Json
from puzzlegen.formats.playable.page import page
from puzzlegen.formats.playable.vault import Vault
from puzzlegen.kinds import kind_named
from puzzlegen.notices import Notify
from puzzlegen.printing.style import Style
from puzzlegen.publishing.saved import to_json
from puzzlegen.publishing.views import title_of

_LONGEST_NAME = 40  # in a file's name
_SALT_DIGITS = 12


def is_playable(kinds: Iterable[str]) -> bool:
    """Whether a file of these kinds would have anything in it."""
    return any(kind_named(name).playable for name in kinds)


def check_playable(kinds: Sequence[str]) -> None:
    if not is_playable(kinds):
        raise PuzzlegenError(f"{_only_on_paper(kinds)}. Use .pdf to print it.")


def homework(
    document: Document, style: Style, notify: Notify, *, can_reveal: bool
) -> Iterator[tuple[bytes, str]]:
    """Each file, and in a class set the label for its name."""
    if left_out := [name for name in document.by_kind() if not is_playable([name])]:
        notify(f"Left out: {_only_on_paper(left_out)}. Use .pdf to print the whole pack.")
    pupils: dict[tuple[str, str], list[Sheet[Any]]] = {}
    for sheet in document.for_pupils().sheets:
        if sheet.kind not in left_out:
            pupils.setdefault((sheet.code, sheet.name), []).append(sheet)
    digits = max(2, len(str(len(pupils))))
    for number, ((code, name), sheets) in enumerate(pupils.items(), 1):
        label = f"{number:0{digits}}-{_file_name(name)}".rstrip("-") if code or name else ""
        yield _file(replace(document, sheets=tuple(sheets)), style, can_reveal), label


def _only_on_paper(kinds: Sequence[str]) -> str:
    return f"{' and '.join(kinds)} can't be played on a screen"


def _file_name(name: str) -> str:
    """Only letters and digits, which every system allows."""
    kept = "".join(x if unicodedata.category(x)[0] in "LMN" else " " for x in name)
    return "-".join(kept.split())[:_LONGEST_NAME]


def _file(document: Document, style: Style, can_reveal: bool) -> bytes:
    tabs = [tab for sheet in document.sheets for tab in _tabs(sheet, style, can_reveal)]
    uses, seen = Counter(tab["title"] for tab in tabs), Counter[object]()
    for tab in tabs:
        if uses[title := tab["title"]] > 1:
            seen[title] += 1
            tab["title"] = f"{title} {seen[title]}"
    sheet = {
        "id": f"sheet-{tabs[0]['id']}",
        "name": document.sheets[0].name,
        "code": document.sheets[0].code,
        "footer": style.footer,
        "canReveal": can_reveal,
        "activities": tabs,
    }
    folders = [kind_named(name).folder for name in document.by_kind()]
    return page(sheet, title_of(document, style), folders, style)


def _tabs(sheet: Sheet[Any], style: Style, can_reveal: bool) -> Iterator[Json]:
    kind = kind_named(sheet.kind)
    playable, style = kind.playable, kind.styled(style)
    assert playable
    for puzzles in [sheet.puzzles] if playable.shares_a_tab else zip(sheet.puzzles):
        # It salts the answers, and names this pupil's progress in the browser's storage.
        saved = to_json(Document(sheet.kind, (replace(sheet, puzzles=puzzles, difficulty=None),)))
        salt = hashlib.sha256(saved).hexdigest()[:_SALT_DIGITS]
        view = kind.view_of(puzzles[0], replace(style, is_on_screen=True))
        yield {
            "id": salt,
            "player": kind.folder,
            "title": view.title,
            "instructions": style.instructions or view.instructions,
            "puzzle": playable.describe(
                kind.as_printed(puzzles, style), style, Vault(salt, can_reveal=can_reveal)
            ),
        }
