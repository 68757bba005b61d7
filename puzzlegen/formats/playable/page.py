"""Joins the scripts and styles into one page: a file with its sheet, or the player of links."""

import hashlib
import html
import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Template

from puzzlegen.formats.playable import Json
from puzzlegen.phrases import SHARED, phrasebook

PHRASES = "formats/playable"

_HERE = Path(__file__).resolve().parent
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|const) (\w+))", re.MULTILINE)
_INDENTS_AND_COMMENTS = re.compile(r"^\s*(//.*\n|/\*.*\*/\n)?", re.MULTILINE)


def sheet_page(sheet: Json, pictures: Iterable[str]) -> bytes:
    """The sheet is in Base64, so that a search of the source finds no word of it."""
    from puzzlegen.printing import art

    emoji = sorted(x for x in pictures if x and not art.is_image(x))
    drawings = {x: art.svg_path(art.drawable(x)) for x in emoji}
    packed = b64encode(compact(sheet | {"drawings": drawings}).encode()).decode()
    return _page([sheet["speaks"]], sheet["title"], sheet["name"], packed)


@cache
def player_page() -> bytes:
    """It takes its sheet from the link, and so speaks every language."""
    return _page(list(phrasebook(PHRASES)), "puzzlegen", "", "")


def phrases_in(lang: str) -> Mapping[str, str]:
    shared = {key: phrasebook(SHARED)[lang][key] for key in ("name", "date")}
    return {**phrasebook(PHRASES)[lang], **shared}


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _page(langs: list[str], title: str, name: str, sheet: str) -> bytes:
    script = _script("main.js" if sheet else "link.js")
    filled = Template(_read(_HERE / "page.html")).substitute(
        lang=langs[0],
        title=html.escape(title),
        name=html.escape(name),
        needs_script=html.escape(phrases_in(langs[0])["needs_script"]),
        phrases=compact({lang: phrases_in(lang) for lang in langs}),
        sheet=sheet,
        styles="".join(map(_read, sorted((_HERE / "styles").glob("*.css")))),
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return filled.encode()


@cache
def _script(first: str) -> str:
    """Each module runs in a function, after those that it imports, and shares what it exports."""
    lines = []
    for name in dict.fromkeys(_with_imports(first)):
        source = _read(_HERE / "scripts" / name)
        names, body = ", ".join(_EXPORT.findall(source)), _EXPORT.sub("", _IMPORT.sub("", source))
        lines.append(f"const {{ {names} }} = (() => {{\n{body}return {{ {names} }};\n}})();")
    return "\n".join(lines)


def _with_imports(name: str) -> Iterator[str]:
    for imported in _IMPORT.findall(_read(_HERE / "scripts" / name)):
        yield from _with_imports(imported)
    yield name


@cache
def _read(path: Path) -> str:
    return _INDENTS_AND_COMMENTS.sub("", path.read_text("utf-8"))
