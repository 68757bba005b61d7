"""Reading JSON and TOML files, and saying in plain words what is wrong with them."""

import json
import os
import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import MEGABYTE, read_text
from puzzlegen.notices import Notice
from puzzlegen.text import quoted

if TYPE_CHECKING:
    from pydantic import ValidationError

TOML_LIMIT = 2 * MEGABYTE

_MOST_KEY_PARTS = 20
_LONGEST_BARE_WORD = 1_000  # Python refuses to print a number of over 4,300 digits

_TOML_TEXT = re.compile(
    r"""
    "{3} (?: \\. | [^\\] )*? (?: "{3,5} | \\?\Z ) | '{3} .*? (?: '{3,5} | \Z )
    | " (?: \\. | [^"\\\n] )*+ "? | '[^'\n]*+'? | \#[^\n]*+
    """,
    re.VERBOSE | re.DOTALL,
)
_TOML_EXCESSES = {
    # tomllib takes time and memory by the square of their number.
    f"a key of over {_MOST_KEY_PARTS} parts": rf"(?:\.[^.,=\n]*+){{{_MOST_KEY_PARTS}}}",
    f"a key or number of over {_LONGEST_BARE_WORD:,} characters": (
        rf"\b\w{{{_LONGEST_BARE_WORD + 1}}}"
    ),
}
_PLAINER = {  # than pydantic's words, by its type of fault
    **dict.fromkeys(
        ("model_type", "dict_type", "dataclass_type"), "should be a table of keys and values"
    ),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "should be a whole number"),
}
# Every escape is matched, so that the second backslash of a pair starts none.
_JSON_ESCAPE = re.compile(r"(?i)\\(?:ud[89ab]..\\ud[c-f]..|(?P<half>ud[89a-f]..)|.)")


def read_toml(path: Path, encoding: str | None = None) -> dict[str, Any]:
    text = read_text(path, TOML_LIMIT, encoding)
    bare = _TOML_TEXT.sub(lambda match: "\n" * match[0].count("\n"), text)
    for excess, pattern in _TOML_EXCESSES.items():
        if found := re.search(pattern, bare):
            raise PuzzlegenError(f"{path}, line {_line_of(found)} has {excess}, the limit.")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise PuzzlegenError(f"{path} is not valid TOML: {error}.") from None
    except RecursionError:
        raise PuzzlegenError(f"{path} is nested too deeply.") from None


def parse_json(given: str | bytes, name: str) -> object:
    try:
        text = given if isinstance(given, str) else given.decode(json.detect_encoding(given))
    except ValueError:
        raise PuzzlegenError(f"{name} is not JSON, or is not saved as UTF-8.") from None
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        raise PuzzlegenError(f"{name}, line {error.lineno}: not valid JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise PuzzlegenError(f"{name} is nested too deeply, or has an endless number.") from None
    # JSON allows it, but no page or file could hold it.
    if found := next((each for each in _JSON_ESCAPE.finditer(text) if each["half"]), None):
        raise PuzzlegenError(
            f"{name}, line {_line_of(found)}: {found[0]} is only half of a character. Delete it."
        )
    return content


def is_file_name(name: str) -> bool:
    try:
        return bool(name) and b"\0" not in os.fsencode(name)
    except UnicodeError:
        return False


def broken_text(text: str) -> str:
    """What is wrong with a program's string that no page or file could hold, if anything."""
    return f"{quoted(text)} has half of a character" if re.search("[\ud800-\udfff]", text) else ""


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1


def explain(error: "ValidationError", spelt: Callable[[str], object] = str) -> Notice:
    """The first fault and its place, with no full stop. Items are counted from 1.

    `spelt` gives the name, or the `Mention`, to use for an outermost key.
    """
    # A misspelt key also makes one go missing, and the misspelling is the cause.
    fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    steps = [f" {step + 1}" if isinstance(step, int) else f", {step}" for step in fault["loc"]]
    place = "".join(steps).lstrip(", ")
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return Notice("unknown-key", "unknown key {key}", key=quoted(place, 80))
    if fault["type"] == "missing":
        return Notice("missing-key", "{key} is missing", key=quoted(place, 80))
    problem = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").rstrip(".")
    if plainer := _PLAINER.get(fault["type"]):
        problem = plainer.format_map(fault.get("ctx", {}))
    if isinstance(fault["input"], str | int | float) and fault["type"] != "value_error":
        problem += f", not {quoted(str(fault['input']))}"
    reasons = getattr(fault.get("ctx", {}).get("error"), "args", ())
    problem = next((each for each in reasons if isinstance(each, Notice)), problem)
    if not place:
        return Notice("bad-value", "{problem}", problem=problem)
    first = fault["loc"][0]
    key, within = spelt(first) if isinstance(first, str) else first + 1, "".join(steps[1:])
    return Notice("bad-value", "{key}{within}: {problem}", key=key, within=within, problem=problem)
