"""Gathering a manifest's errors, so that one run tells of them all."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Self

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import as_key, at, joined, worded
from puzzlegen.options.declaring import D, Opener, parse

_MOST = 100


@dataclass(frozen=True)
class Faults:
    """Those of one part of a manifest, which are also its parents'."""

    place: str = ""
    parent: "Faults | None" = None
    found: list[str] = field(default_factory=list)

    def within(self, place: str) -> Self:
        return type(self)(place, self)

    def add(self, message: str) -> None:
        message = at(self.place, message) if self.place else message
        if message not in self.found:
            self.found.append(message)
            if self.parent:
                self.parent.add(message)

    @property
    def are_too_many(self) -> bool:
        return len(self.found) >= _MOST or bool(self.parent and self.parent.are_too_many)

    @contextmanager
    def noting(self) -> Iterator[None]:
        """An error ends this block, but not the checking."""
        try:
            yield
        except PuzzlegenError as error:
            self.add(error.message)

    def parse(self, model: type[D], table: Mapping[str, object], opener: Opener | None = None) -> D:
        """The model, with its default for each key that is at fault."""
        try:
            return parse(model, table, opener)
        except PuzzlegenError:
            sound: dict[str, object] = {}
        for key in (key for key in table if key in model.model_fields):
            try:
                parse(model, sound | {key: table[key]}, opener)
                sound[key] = table[key]
            except PuzzlegenError as error:
                self.add(error.message)
        return parse(model, sound, opener)

    def raise_any(self, name: str) -> None:
        if len(self.found) == 1:
            raise PuzzlegenError(at(name, self.found[0]))
        if self.found:
            count = f"at least {_MOST}" if self.are_too_many else len(self.found)
            raise PuzzlegenError(
                joined("\n  ", [f"{name} has {count} errors:", *self.found[:_MOST]])
            )


@contextmanager
def naming_keys() -> Iterator[None]:
    try:
        yield
    except PuzzlegenError as error:
        raise PuzzlegenError(worded(error.message, as_key)) from None
