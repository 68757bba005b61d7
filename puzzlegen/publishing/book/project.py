"""A manifest that is checked, and the step from it to a book's puzzles."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Self

from puzzlegen.context import Context
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.saved import saved
from puzzlegen.limits import MOST_PUZZLES, SAVED_FILE_LIMIT
from puzzlegen.notices import Notice, Notify, as_key, at, unheard, worded
from puzzlegen.printing.book.images import opened
from puzzlegen.printing.book.model import PHRASES, Book, Matter
from puzzlegen.printing.paper import INCH, trim_size
from puzzlegen.printing.style import Style
from puzzlegen.publishing.book.edition import Edition
from puzzlegen.publishing.book.faults import Faults, naming_keys
from puzzlegen.publishing.book.keeping import origin_of, still_holding
from puzzlegen.publishing.book.kept import Kept, KeptBook, Origin, digest
from puzzlegen.publishing.book.making import Maker
from puzzlegen.publishing.book.manifest import Section, Table, parse_manifest, parse_sections
from puzzlegen.publishing.book.repeats import Ledger
from puzzlegen.publishing.book.sections import PlannedSection
from puzzlegen.publishing.book.slots import Slot
from puzzlegen.publishing.output import Inputs
from puzzlegen.seeds import derive_seed, new_seed
from puzzlegen.source import Source
from puzzlegen.text import counted, quoted
from puzzlegen.validation import read_toml

_MOST_SPARES = 1_000
_MARGINS = 1.125 * INCH  # of a page, both sides together


class BookProject:
    """Opening it checks the whole manifest, and every file that it names.

    `kept` is the file of an earlier run, if there was one. If it has no name, it is known to be
    this book's.
    """

    def __init__(
        self, content: Table, name: str, inputs: Inputs, notify: Notify, kept: Source | None = None
    ) -> None:
        self._name, self.inputs = name, inputs
        self._faults = faults = Faults()
        self._notify: Notify = cache(lambda message: notify(worded(message, as_key)))
        self._manifest, self._cover = manifest, _ = parse_manifest(content, inputs.open, faults)
        self._kept_name = kept.name if kept else ""
        self._kept = KeptBook.read(kept) if kept else KeptBook("", None, [])
        self.seed = next(x for x in (manifest.seed, self._kept.seed, new_seed()) if x is not None)
        self._style = self._checked_style()
        self._check_cover(faults.within("cover"))
        self._volumes: dict[str, KeptBook] = {}
        for volume in manifest.after:
            with faults.within("after").noting():
                file = inputs.open(Path(volume), SAVED_FILE_LIMIT)
                self._volumes[volume] = KeptBook.read(file, takes_sheets=True)
        self._namesakes: Counter[str] = Counter()
        self._sections: list[PlannedSection] = []
        self.puzzle_count = 0
        for section in parse_sections(manifest, inputs.open, faults):
            with section.faults.noting():
                self._plan(section)
            if self.puzzle_count > MOST_PUZZLES:
                faults.add(f"it asks for over {MOST_PUZZLES:,} puzzles, the limit.")
                break
        if not faults.found and not self.puzzle_count:
            faults.add("it needs a section of puzzles.")
        with naming_keys():
            faults.raise_any(name)

    @classmethod
    def read(
        cls,
        path: Path,
        notify: Notify,
        *,
        kept: Source | None = None,
        encoding: str | None = None,
        **keys: object,
    ) -> Self:
        """Any of `keys` that is not None stands in place of the manifest's."""
        content = read_toml(path, encoding) | {k: x for k, x in keys.items() if x is not None}
        return cls(content, str(path), Inputs(path.parent, [path]), notify, kept)

    def make(self, context: Context, redo: Collection[int] = ()) -> Edition:
        """Only what the kept file lacks is made, and the puzzles with the numbers in `redo`."""
        slots = [slot for section in self._sections for slot in section.slots]
        self._check_redo(redo, slots)
        ledger, kept = Ledger(self._volumes), self._kept
        holding, spare = still_holding(slots, [*kept.puzzles, *kept.spare], ledger)
        if self._kept_name:
            self._check_kept(holding)
        redone = {n: holding.pop(n) for n in redo if n in holding}
        for each in redone.values():
            ledger.avoid(each.origin.kind, each.puzzle)
        maker = Maker(ledger, {n: digest(saved(each.puzzle)) for n, each in redone.items()})
        records = dict(holding)
        for old in (each for section in self._sections for each in section.saved):
            ledger.add(old)
            records[old.number] = Kept(Origin(kind=old.setting.kind), old.puzzle)
        for slot in (slot for slot in slots if slot.number in holding):
            maker.settle(_at_the_level_of(holding[slot.number], slot), holding[slot.number].puzzle)
        new = [_at_the_level_of(redone.get(x.number), x) for x in slots if x.number not in holding]
        maker.make(new, replace(context, report=unheard))
        with naming_keys():
            self._faults.raise_any(self._name)
        for slot in new:
            puzzle = maker.made[slot.number].puzzle
            records[slot.number] = Kept(origin_of(slot, puzzle, ledger.after), puzzle)
            if slot.number in redone and redone[slot.number].puzzle == puzzle:
                said = "puzzle {number} came out the same: its words and options allow no other."
                self._notify(Notice("same-again", said, number=slot.number))
        manifest = self._manifest
        chapters = [
            x.chapter([maker.made[slot.number] for slot in x.slots]) for x in self._sections
        ]
        book = Book(Matter(**manifest.texts), trim_size(manifest.trim), self._style, chapters)
        in_order = [records[number] for number in sorted(records)]
        record = KeptBook(manifest.title, self.seed, in_order, spare[:_MOST_SPARES])
        said_of_kept = [_kept_report(holding, new)] * bool(self._kept_name)
        return Edition(book, self._cover, record, self._name, [*said_of_kept, ledger.report()])

    def _check_redo(self, redo: Collection[int], slots: Sequence[Slot]) -> None:
        for number in sorted(set(redo) - {slot.number for slot in slots}):
            said = "{--redo}: the book has no puzzle {number}. Its last is {last}."
            if 0 < number <= self.puzzle_count:
                said = "{--redo}: puzzle {number} is a saved one, and is not made here."
            raise PuzzlegenError(Notice("no-redo", said, number=number, last=self.puzzle_count))

    def _check_kept(self, holding: Mapping[int, Kept]) -> None:
        kept, fields = self._kept, {"file": self._kept_name, "title": quoted(self._kept.title)}
        if kept.puzzles and not holding and kept.title != self._manifest.title:
            said = "{file} keeps another book, {title}. Give {--keep} a file of this book's own."
            raise PuzzlegenError(Notice("another-book", said, **fields))
        if holding and kept.seed != self.seed:
            said = "The seed has changed, but the puzzles that {file} keeps stay as they are."
            self._notify(Notice("kept-despite-seed", said, **fields))

    def _checked_style(self) -> Style:
        manifest, faults = self._manifest, self._faults
        keys = "lang", "sheet_lang", "large_print", "color", "look"
        style = Style(phrases=PHRASES, **{key: getattr(manifest, key) for key in keys})
        with faults.noting():
            chosen = replace(style, font=manifest.font, heading_font=manifest.heading_font)
            chosen.face.check("")
            style = chosen
        for key, text in (manifest.texts | {"cover: back": self._cover.back}).items():
            with faults.within(key).noting():
                for word in text.split():
                    style.face.check(word)
        return style

    def _check_cover(self, faults: Faults) -> None:
        with faults.noting():
            if self._cover.image:
                opened(self._cover.image)
            elif self._cover.image_alone:
                raise PuzzlegenError('"image_alone" needs an "image".')

    def _plan(self, section: Section) -> None:
        # By name, not by place, so that moving a section leaves it alone.
        title, (width, height) = section.keys.title, trim_size(self._manifest.trim)
        self._namesakes[title] += 1
        seeds = (strand.options.seed for strand in section.strands)
        usual = derive_seed(self.seed, self._manifest.title, title, self._namesakes[title])
        planned = PlannedSection(
            section,
            first=self.puzzle_count + 1,
            seed=next((seed for seed in seeds if seed is not None), usual),
            style=self._style,
            room=(width - _MARGINS, height - _MARGINS),
            inputs=self.inputs,
            notify=lambda message: self._notify(at(section.name, message)),
        )
        self._sections.append(planned)
        self.puzzle_count += len(planned.saved) + len(planned.slots)


def _at_the_level_of(kept: Kept | None, slot: Slot) -> Slot:
    if not kept or (level := kept.origin.level) == slot.level:
        return slot
    return replace(slot, level=level, setting=replace(slot.setting, level=level))


def _kept_report(holding: Mapping[int, Kept], new: Sequence[Slot]) -> str:
    said = f"kept {counted(len(holding), 'puzzle')}, and made {_named([x.number for x in new])}"
    back = sorted(number for number, each in holding.items() if each.was_spare)
    return f"{said}; {_named(back)} came back from the spares" if back else said


def _named(numbers: Sequence[int]) -> str:
    runs = groupby(enumerate(numbers), lambda x: x[1] - x[0])
    spans = ([number for _, number in run] for _, run in runs)
    named = ", ".join(f"{x[0]}-{x[-1]}" if x[2:] else ", ".join(map(str, x)) for x in spans)
    return f"{'puzzles' if numbers[1:] else 'puzzle'} {named}" if numbers else "none"
