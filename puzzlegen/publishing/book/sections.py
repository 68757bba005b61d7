"""A book's section, of any kinds: all that it names is read and checked before any work."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from puzzlegen.errors import PuzzlegenError
from puzzlegen.kind import Series, WordList
from puzzlegen.kinds import kind_named
from puzzlegen.limits import COVER_IMAGE_LIMIT, SAVED_FILE_LIMIT
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.declaring import parse
from puzzlegen.options.puzzle import ListOptions, PuzzleOptions
from puzzlegen.printing.art import drawable
from puzzlegen.printing.book import images
from puzzlegen.printing.book.model import BookPuzzle, Chapter, Setting
from puzzlegen.printing.style import Style
from puzzlegen.publishing.book.manifest import ImageKeys, LookKeys, Section, Strand
from puzzlegen.publishing.book.slots import Course, Slot, Supply, at_level
from puzzlegen.publishing.book.themes import Theme, files_named, read_themes
from puzzlegen.publishing.output import Inputs
from puzzlegen.publishing.saved import dictionary_for, faults, from_json
from puzzlegen.seeds import derive_seed
from puzzlegen.source import Source
from puzzlegen.text import counted, quoted
from puzzlegen.words import Word
from puzzlegen.words.loading import is_ready_list
from puzzlegen.words.written import IMAGE_FILE

_PICTURE_ROOM = 72, 72  # points: more than a heading gives it


class PlannedSection:
    """Its puzzles are numbered from `first`: the `saved` ones, and then the `slots`.

    `room` is about what a page has for an image.
    """

    def __init__(
        self,
        section: Section,
        *,
        first: int,
        seed: int,
        style: Style,
        room: tuple[float, float],
        inputs: Inputs,
        notify: Notify,
    ) -> None:
        self._section, self._inputs, self._notify, keys = section, inputs, notify, section.keys
        self._style = replace(style, **keys.model_dump(include=set(LookKeys.model_fields)))
        self.saved: list[BookPuzzle] = []
        self.slots: list[Slot] = []
        self._images: list[str] = []
        with section.faults.noting():
            self._check_font(keys.title, keys.introduction)
        if isinstance(keys, ImageKeys):
            self._read_images(keys, room)
            return
        for name in keys.saved:
            with section.faults.noting():
                self._include(inputs.open(Path(name), SAVED_FILE_LIMIT), first)
        read = [(x, read_themes(x, inputs, section.faults, notify)) for x in section.strands]
        if section.faults.found:
            return
        rounds = max(len(themes) for _, themes in read)
        courses = [list(self._course(strand, themes, seed, rounds)) for strand, themes in read]
        in_turn = enumerate(filter(None, chain(*zip_longest(*courses))), first + len(self.saved))
        self.slots = [replace(slot, number=number) for number, slot in in_turn]
        if not self.slots and not self.saved:
            raise PuzzlegenError('it needs a "count" of at least 1, or "saved" puzzles.')

    def chapter(self, made: Sequence[BookPuzzle]) -> Chapter:
        keys, name = self._section.keys, self._section.name
        puzzles = [*self.saved, *made]
        return Chapter(keys.title, puzzles, self._style, keys.introduction, name, self._images)

    def _read_images(self, keys: ImageKeys, room: tuple[float, float]) -> None:
        for name in keys.images:
            with self._section.faults.noting():
                for path in files_named(name, self._inputs.folder, self._notify, "picture"):
                    file = self._inputs.open(path, COVER_IMAGE_LIMIT)
                    image, warnings = images.whole(file, room, color=keys.color)
                    self._images.append(image)
                    for warning in warnings:
                        self._notify(Notice("blurred", "warning: {what}", what=warning))

    def _check_font(self, *texts: str) -> None:
        for word in " ".join(texts).split():
            self._style.face.check(word)

    def _setting(self, strand: Strand, **own: Any) -> Setting:
        kind, said = kind_named(strand.kind), strand.keys.instructions
        style = replace(kind.styled(self._style), lang=strand.options.lang, is_in_book=True)
        self._check_font(said or "", own.get("theme", ""), own.get("text", ""))
        return Setting(
            kind=strand.kind, view_of=kind.view_of, style=style, instructions=said, **own
        )

    def _course(
        self, strand: Strand, themes: list[Theme], seed: int, rounds: int
    ) -> Iterator[Slot]:
        """A kind that takes no words has a puzzle for each of the `rounds`, unless it is told."""
        kind, levels = kind_named(strand.kind), strand.levels
        self._check_font(*(word.answer for theme in themes for word in theme.words.words))
        usual = 0 if themes else rounds
        pool, themes = self._supplies(strand, themes)
        course = Course(
            kind_name=strand.kind,
            section=self._section.keys.title,
            seed=derive_seed(seed, strand.kind),
            count=len(themes) or (usual if strand.keys.count is None else strand.keys.count),
            levels=levels,
            faults=self._section.faults,
            notify=self._notify,
            saved=[each.puzzle for each in self.saved if each.setting.kind == strand.kind],
        )
        if kind.series:  # it checks the options, and may know better how many there are to be
            options = at_level(kind, strand.options, next(iter(levels), None))
            lists = [x.words for x in themes] or [pool.words] * isinstance(options, ListOptions)
            style = self._setting(strand).style
            series = Series(options, lists, course.count, course.seed, course.saved, style)
            course = replace(course, count=kind.series(series, self._notify).puzzle_count)
        if 0 < course.count < len(levels):
            self._notify(Notice("level-unused", "it has fewer puzzles than levels."))
        namesakes: Counter[str] = Counter()
        for place in range(course.count):
            theme = themes[place] if themes else Theme("", pool.words)
            own = {**_in_turn(strand.own, place, course.count), **theme.own}
            level = levels[place * len(levels) // course.count] if levels else None
            namesakes[theme.title] += 1
            yield Slot(
                place=place,
                course=course,
                options=self._with_its_own(strand.options, own, theme.title or f"item {place + 1}"),
                level=level,
                supply=_supply(theme.words, [theme.words.name]) if themes else pool,
                is_themed=bool(themes),
                # By name, not by place, so that deleting a theme leaves the others alone.
                seed=derive_seed(course.seed, theme.title, namesakes[theme.title]),
                setting=self._setting(
                    strand,
                    theme=theme.title,
                    level=level if len(set(levels)) > 1 else None,
                    picture=self._picture(own.get("picture", "")),
                    text=own.get("text", ""),
                ),
            )

    def _supplies(self, strand: Strand, themes: list[Theme]) -> tuple[Supply, list[Theme]]:
        """The pool that all of its puzzles share, or else a theme for each."""
        options, count, titles = strand.options, strand.keys.count, strand.lists.themes
        if not isinstance(options, ListOptions):
            stock = kind_named(strand.kind).stock
            return Supply(WordList("", list(stock(options)) if stock else [])), []
        if not themes and (count or not self.saved):
            raise PuzzlegenError('"words" names no file.')
        is_counted = count is not None or bool(self.saved)
        is_pooled = options.pick and is_counted and strand.lists.theme_column is None
        if titles is not None and (is_pooled or len(titles) != len(themes)):
            raise PuzzlegenError('"themes" needs one for each file of "words", and no pool.')
        if is_pooled:
            return _supply(_pool(themes, (options.pick or 0) * bool(count)), strand.lists.words), []
        if (count := len(themes) if count is None else count) > len(themes):
            raise PuzzlegenError(
                f'"words" has {counted(len(themes), "list")}, and each gives one puzzle, '
                'so a larger "count" needs "pick", to draw from them as one pool.'
            )
        if count < len(themes):
            text = "{--count} is {count}, so the lists from {name} on are not used."
            self._notify(Notice("lists-unused", text, count=count, name=themes[count].words.name))
        if titles:
            themes = [theme._replace(title=x) for theme, x in zip(themes, titles, strict=True)]
        return Supply(WordList("", [])), themes[:count]

    def _with_its_own(self, options: PuzzleOptions, own: Mapping[str, Any], name: str) -> Any:
        model = type(options)
        if not (changes := {x: own[x] for x in own if x in model.model_fields and own[x] != ""}):
            return options
        given = {key: getattr(options, key) for key in options.model_fields_set}
        with self._section.faults.within(quoted(name)).noting():
            return parse(model, given | changes, self._inputs.open)
        return options

    def _picture(self, name: str) -> str:
        if not IMAGE_FILE.fullmatch(name):
            return name and drawable(name)
        file = self._inputs.open(Path(name), COVER_IMAGE_LIMIT)
        return images.whole(file, _PICTURE_ROOM, color=self._style.color)[0]

    def _include(self, file: Source, first: int) -> None:
        """Each goes through its kind's proof."""
        document, strands = (
            from_json(file, self._notify),
            {x.kind: x for x in self._section.strands},
        )
        if not (strand := strands.get(document.job)):
            wanted = " or ".join(strands)
            raise PuzzlegenError(f"{file.name} holds {document.job} puzzles, not {wanted} ones.")
        known, puzzles = dictionary_for(document, strand.options.dictionary), document.puzzles
        if mend := kind_named(strand.kind).mend:
            puzzles = [mend(puzzle, strand.options, known, self._notify) for puzzle in puzzles]
        elif fault := next(faults(document, known), None):
            raise PuzzlegenError(f"in {file.name}, {fault}.")
        setting = self._setting(strand, theme=(document.title or "") * (len(puzzles) == 1))
        numbered = enumerate(puzzles, first + len(self.saved))
        self.saved += (BookPuzzle(number, puzzle, setting) for number, puzzle in numbered)


def _in_turn(own: Mapping[str, list[Any]], place: int, count: int) -> dict[str, Any]:
    """Shapes and pictures come round again. Words that slipped by one would be a misprint."""
    for key in ("message", "text"):
        if len(own.get(key, ())) not in (0, 1, count):
            raise PuzzlegenError(
                f'"{key}" has {len(own[key])} items, for {counted(count, "puzzle")}. '
                'Give one for each, and "" for none.'
            )
    return {key: values[place % len(values)] for key, values in own.items() if values}


def _supply(words: WordList, names: Sequence[str]) -> Supply:
    return Supply(words, [name.lower() for name in names] * all(map(is_ready_list, names)))


def _pool(themes: list[Theme], pick: int) -> WordList:
    pool: dict[str, Word] = {}
    for word in (word for theme in themes for word in theme.words.words):
        pool.setdefault(word.answer, word)
    if len(pool) < pick:
        raise PuzzlegenError(f"pick is {pick}, but the pool has {counted(len(pool), 'word')}.")
    return WordList("the pool", list(pool.values()))
