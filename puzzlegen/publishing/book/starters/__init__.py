"""Whole books that need no other file, to start from."""

from pathlib import Path
from typing import Literal, get_args

Starter = Literal["variety", "large-print", "children"]
STARTERS: tuple[Starter, ...] = get_args(Starter)


def starter_text(name: Starter) -> str:
    return (Path(__file__).parent / f"{name}.toml").read_text("utf-8")
