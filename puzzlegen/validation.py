"""Reading JSON and TOML files, and saying in plain words what is wrong with them."""

import json
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlegen.errors import PuzzlegenError
from puzzlegen.files import WORD_FILE_LIMIT, read_text
from puzzlegen.text import quoted

if TYPE_CHECKING:
    from pydantic import ValidationError


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except ValueError as error:
        raise PuzzlegenError(f"{path} is not valid TOML: {error}.") from None
    except RecursionError:
        raise PuzzlegenError(f"{path} is nested too deeply.") from None


def read_json(path: Path, limit: int = WORD_FILE_LIMIT) -> object:
    return parse_json(read_text(path, limit), str(path))


def parse_json(text: str, name: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise PuzzlegenError(f"{name}, line {error.lineno}: not valid JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise PuzzlegenError(f"{name} is nested too deeply, or has an endless number.") from None


def explain(error: "ValidationError", spelt: Callable[[str], str] = str) -> str:
    """The first fault and its place, with no full stop. Items are counted from 1.

    `spelt` gives the name to use for an outermost key.
    """
    # A misspelt key also makes one go missing, and the misspelling is the cause.
    fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    path = [spelt(x) if isinstance(x, str) and not n else x for n, x in enumerate(fault["loc"])]
    steps = [f" {step + 1}" if isinstance(step, int) else f", {step}" for step in path]
    place = "".join(steps).lstrip(", ")
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return f"unknown key {quoted(place, 80)}"
    if fault["type"] == "missing":
        return f"{quoted(place, 80)} is missing"
    problem = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").rstrip(".")
    if fault["type"] in ("model_type", "dict_type", "dataclass_type"):
        problem = "should be a table of keys and values"
    if isinstance(fault["input"], str | int | float) and fault["type"] != "value_error":
        problem += f", not {quoted(str(fault['input']))}"
    return f"{place}: {problem}" if place else problem
