"""Joins the shell, the kinds' scripts and a sheet's data into one file."""

import html
import json
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Template

from puzzlegen.phrases import phrasebook
from puzzlegen.printing.style import Style

PHRASES = "formats/playable"

_HERE = Path(__file__).resolve().parent
_PACKAGE = _HERE.parent.parent
_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:function|const) (\w+))", re.MULTILINE)
_INDENTS_AND_COMMENTS = re.compile(r"^\s*(//.*\n|/\*.*\*/\n)?", re.MULTILINE)


def page(sheet: Mapping[str, object], title: str, folders: Collection[str], style: Style) -> bytes:
    """`folders` are those of the kinds that the sheet has."""
    phrases = {**phrasebook(PHRASES)[style.speaks], "name": style.say("name")}
    data = {**sheet, "title": title, "lang": style.lang, "phrases": phrases}
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    looks = {"lowercase": style.lowercase, "large-print": style.large_print}
    filled = Template(_read(_HERE / "page.html")).substitute(
        lang=style.speaks,
        looks=" ".join(name for name, is_chosen in looks.items() if is_chosen),
        title=html.escape(title),
        needs_script=html.escape(phrases["needs_script"]),
        data=text.replace("<", "\\u003c"),  # so that no text can end the script element
        styles=_styles(tuple(folders)),
        script=_script(tuple(folders)),
    )
    return filled.encode()


@cache
def _styles(folders: tuple[str, ...]) -> str:
    own = [_PACKAGE / folder / "playable.css" for folder in folders]
    shared = sorted((_HERE / "styles").glob("*.css"))
    return "".join(_read(path) for path in [*shared, *own] if path.exists())


@cache
def _script(folders: tuple[str, ...]) -> str:
    """Each module runs in a function, after those that it imports, and shares what it exports."""
    players = {folder: _PACKAGE / folder / "playable.js" for folder in folders}
    shell = _HERE / "scripts" / "shell.js"
    needed = [shell, *(each for path in players.values() for each in _imports(path))]
    lines = []
    for path in dict.fromkeys([*_imports(shell), *needed]):
        names = ", ".join(_EXPORT.findall(_read(path)))
        lines.append(f"const {{ {names} }} = (() => {{\n{_body(path)}return {{ {names} }};\n}})();")
    table = (f'"{folder}": (() => {{\n{_body(path)}}})(),\n' for folder, path in players.items())
    return "\n".join([*lines, f"start({{\n{''.join(table)}}});"])


def _imports(path: Path) -> Iterator[Path]:
    for name in _IMPORT.findall(_read(path)):
        imported = (path.parent / name).resolve()
        yield from (*_imports(imported), imported)


def _body(path: Path) -> str:
    return _EXPORT.sub("", _IMPORT.sub("", _read(path))).replace("export default ", "return ")


@cache
def _read(path: Path) -> str:
    return _INDENTS_AND_COMMENTS.sub("", path.read_text("utf-8"))
