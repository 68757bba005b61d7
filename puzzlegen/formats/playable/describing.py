"""A view as the JSON that scripts/scene.js builds a game from. Links store it: see links.py."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from puzzlegen.formats.playable import Json
from puzzlegen.formats.playable.keyboard import keyboard
from puzzlegen.formats.playable.questions import Question, digest, folded, small, word_key
from puzzlegen.view import (
    Bank,
    Banked,
    Cell,
    Choice,
    Columns,
    Grid,
    Item,
    Line,
    Matching,
    Panels,
    Part,
    Passage,
    Place,
    Row,
    Rows,
    Sorting,
    Square,
    Strip,
    Text,
    View,
)

_FACES = {"bare": "b", "right": "r", "elsewhere": "e", "absent": "a", "hole": ".", "block": "#"}


class Description:
    """`puzzle` is for the player, which meets the `questions` in the same order.

    With a `salt`, it holds hashes in place of the answers. `shown` has the words that can be read
    or heard in it, and `hidden` those that must be spelt unseen.
    """

    def __init__(self, view: View, lang: str | None, salt: str | None = None) -> None:
        self.questions: list[Question] = []
        self.pictures: set[str] = set()
        self._lang, self._salt, self._grid = lang, salt, view.grid
        self._squares = view.grid.squares() if view.grid else {}
        self._is_search = bool(view.grid and view.grid.look == "letters")
        self._game = "search" if self._is_search else "form"
        self._read: list[str] = []
        self._heard: list[str] = []
        self._typed: list[str] = []
        self._links: set[str] = set()  # that a question has asked for
        self._scope = ""  # of links: each panel has its own
        grid = self._grid and self._board(self._grid, view)
        parts = self._parts([*filter(None, [view.legend]), *view.parts])
        self.puzzle = _filled(game=self._game, grid=grid, parts=parts)
        if self._typed:
            self.puzzle["keyboard"] = keyboard(self._typed, lang)
        if view.legend:
            keyed = ((x.parts[0], x.prompt) for x in view.legend.rows)
            self.puzzle["meanings"] = {
                _face(part.squares[0]): meaning
                for part, meaning in keyed
                if isinstance(part, Strip) and len(part.squares) == 1
            }
        read = {word_key(text, lang) for text in self._read}
        self.shown = read | {word_key(text, lang) for text in self._heard}
        self.hidden = {word_key(question.word, lang) for question in self.questions} - read

    def _sealed(self, answers: Iterable[str]) -> list[str]:
        if self._salt is None:
            return list(answers)
        salt = f"{self._salt}-{len(self.questions)}"
        return [digest(f"{salt}:{folded(answer, self._lang)}") for answer in answers]

    def _ask(self, word: str, right: Sequence[str], spell: Callable[[str], str] = str) -> list[str]:
        seal = self._sealed(right)
        self.questions.append(Question(word, tuple(right), spell))
        return seal

    def _ask_letters(self, squares: Sequence[Square], word: str = "") -> list[str]:
        def spell(answer: str) -> str:
            typed = iter(answer)
            own = [(x, next(typed, "_") if x.face == "box" else "") for x in squares]
            return small("".join(new if x.is_blank else x.text for x, new in own), self._lang)

        letters = "".join(x.letter for x in squares if x.face == "box")
        self._game = "boxes"
        self._typed.append(letters)
        self._links |= {self._scope + x.link for x in squares if x.link}
        return self._ask(word or "".join(x.text for x in squares), [letters], spell)

    def _parts(self, parts: Iterable[Part | Item]) -> list[Json]:
        return [described for part in parts for described in self._part(part)]

    def _part(self, part: Part | Item, label: str = "") -> Iterator[Json]:
        match part:
            case Text(text, role):
                self._read.append(text)
                yield {"is": "text", "role": role, "text": text}
            case Strip():
                yield self._strip(part, is_numbered=bool(label))
            case Line() if part.answer:
                yield self._line(part)
            case Choice(options, right):
                self._read += options
                yield self._choice(options[right], options, [right])
            case Bank(heading, words):
                self._read += [word.text for word in words]
                yield {"is": "bank", "heading": heading, "words": [list(x) for x in words]}
            case Columns(lists):
                yield from self._parts(lists)
            case Rows(rows, heading) if self._is_fill_in(part):
                yield from self._part(Bank(heading, tuple(map(self._banked, rows))))
            case Rows(rows, heading):
                yield _filled(**{"is": "rows"}, heading=heading, rows=list(map(self._row, rows)))
            case Panels(panels):
                cards = []
                for number, panel in enumerate(panels, 1):
                    self._scope = f"{number}:"
                    parts = self._parts(_unlisted(panel.parts))
                    cards.append({"label": str(number), "name": panel.caption, "parts": parts})
                yield {"is": "rows", "rows": cards}
            case Passage(paragraphs):
                runs = [[x if isinstance(x, str) else self._line(x) for x in y] for y in paragraphs]
                yield {"is": "passage", "paragraphs": runs}
            case Sorting():
                yield from self._sorting(part)
            case Matching():
                yield self._matching(part)

    def _row(self, row: Row) -> Json:
        self.pictures.add(row.picture)
        about = _filled(label=row.label, clue=row.clue, picture=row.picture)
        if place := _place_of(row):
            self._read.append(row.prompt)
            return about | _filled(text=row.prompt, place=self._place(place))
        has_tiles = any(isinstance(part, Strip) and part.tiles for part in row.parts)
        parts = [x for x in row.parts if not (has_tiles and isinstance(x, Text))]
        first = len(self.questions)
        about["parts"] = [x for part in parts for x in self._part(part, row.label)]
        self.questions[first:] = [x._replace(prompt=row.prompt) for x in self.questions[first:]]
        return about

    def _board(self, grid: Grid, view: View) -> Json:
        """With no numbered clues, its words are the runs of its boxes."""
        is_clued = any(x.label and _place_of(x) for rows in view.lists() for x in rows.rows)
        runs = [] if is_clued or self._is_search else _runs(self._squares)
        return self._row_of_squares([x for row in grid.rows for x in row]) | _filled(
            width=len(grid.rows[0]),
            bars=[[self._index(x.cell), x.is_across, x.is_hyphen] for x in grid.bars],
            places=[self._place(Place(cells, "")) for cells in runs],
        )

    def _index(self, cell: Cell) -> int:
        assert self._grid
        return cell[1] * len(self._grid.rows[0]) + cell[0]

    def _place(self, place: Place) -> Json:
        squares = [self._squares[cell] for cell in place.cells]
        if not self._is_search:
            at = [self._index(place.cells[0]), self._index(place.cells[-1])]
            return {"at": at, "seal": self._ask_letters(squares, place.answer)}
        ends = " ".join(map(str, (*place.cells[0], *place.cells[-1])))
        spelt = self._sealed(["".join(x.text for x in squares)])
        return {"seal": self._ask(place.answer, [ends], lambda _: "?"), "spelt": spelt}

    def _is_fill_in(self, rows: Rows) -> bool:
        return not self._is_search and all(_place_of(x) and not x.label for x in rows.rows)

    def _banked(self, row: Row) -> Banked:
        cells = (cell for x in row.parts if isinstance(x, Place) for cell in x.cells)
        return Banked(row.prompt, "".join(self._squares[cell].letter for cell in cells))

    def _strip(self, strip: Strip, *, is_numbered: bool) -> Json:
        """One that only repeats letters, such as a message or a code's key, is no question."""
        links = [self._scope + x.link for x in strip.squares if x.is_blank]
        blanks = [x for x in strip.squares if x.is_blank]
        is_echo = not is_numbered and self._links.issuperset(links)
        is_key = not strip.answer and all(x.link or not x.letter for x in blanks)
        words: list[Sequence[Square]] = []
        if not blanks:
            self._read.append("".join(x.text for x in strip.squares))
        elif not (is_echo or is_key or self._is_search):
            # A text in cipher is asked word by word.
            is_cipher = not strip.tiles and all(x.link for x in blanks)
            words = _words(strip.squares) if is_cipher else [strip.squares]
        return {"is": "strip", **self._row_of_squares(strip.squares)} | _filled(
            seals=[self._ask_letters(x, strip.answer * (len(words) == 1)) for x in words],
            isSecret=bool(blanks and strip.answer and not words),
            isRuled=strip.look == "lines",
            tiles=strip.tiles,
        )

    def _row_of_squares(self, squares: Sequence[Square | None]) -> Json:
        """A face for each square. The lists have an entry only for those that can have one."""
        boxes = [x for x in squares if x and x.face == "box"]
        texts = [x.text for x in squares if x and _face(x) in "gbrea"]
        labels, links = [x.label for x in boxes], [x.link and self._scope + x.link for x in boxes]
        return _filled(
            faces="".join(map(_face, squares)),
            texts="".join(texts) if all(len(text) == 1 for text in texts) else texts,
            given="" if self._is_search else "".join(x.letter for x in boxes if x.is_given),
            labels=any(labels) and labels,
            links=any(links) and links,
        )

    def _line(self, line: Line) -> Json:
        self._typed.append("".join(filter(str.isalpha, line.answer)).upper())
        self._heard += [line.answer] if line.spoken else []
        seal = self._ask(line.answer, [line.answer, *line.also_right])
        heard = line.spoken and [line.answer, line.spoken]
        return _filled(**{"is": "line"}, seal=seal, start=line.start, heard=heard)

    def _choice(self, word: str, options: Sequence[str], right: Iterable[int]) -> Json:
        named = {str(place): option for place, option in enumerate(options)}
        seal = self._ask(word, list(map(str, right)), lambda answer: named.get(answer, "?"))
        return {"is": "choice", "options": list(options), "seal": seal}

    def _sorting(self, sorting: Sorting) -> Iterator[Json]:
        piles = [
            [heading, *(x.text for x in sorting.words if x.is_given and x.right[0] == place)]
            for place, heading in enumerate(sorting.headings)
        ]
        yield {"is": "piles", "piles": piles}
        rows = []
        for number, word in enumerate((x for x in sorting.words if not x.is_given), 1):
            row = self._row(Row(str(number), (Text(word.text, "word"),), picture=word.picture))
            row["parts"].append(self._choice(word.text, sorting.headings, word.right))
            rows.append(row)
        yield {"is": "rows", "rows": rows}

    def _matching(self, matching: Matching) -> Json:
        pairs = [pair for group in matching.groups for pair in group]
        clues = {pair.number: pair.clue or pair.number for pair in pairs}
        self._game = "pairs"
        self._read += [pair.word for pair in pairs]
        self.pictures.update(pair.picture for pair in pairs)
        groups = [
            [
                _filled(word=x.word, number=x.number, clue=x.clue, picture=x.picture)
                | _filled(seal=x.word and self._ask(x.word, x.right, lambda n: clues.get(n, "?")))
                for x in group
            ]
            for group in matching.groups
        ]
        return {"is": "pairs", "groups": groups}


def _filled(**values: object) -> Json:
    return {name: value for name, value in values.items() if value}


def _face(square: Square | None) -> str:
    if not square:
        return "."
    return _FACES.get(square.face) or ("g" if square.is_given else "s" if square.is_shaded else "_")


def _place_of(row: Row) -> Place | None:
    return next((part for part in row.parts if isinstance(part, Place)), None)


def _unlisted(parts: Iterable[Part]) -> Iterator[Part | Item]:
    """A panel is one card, so its rows can't be cards too."""
    for part in parts:
        if isinstance(part, Rows):
            for row in part.rows:
                yield from (*row.parts, *([Text(row.clue, "note")] if row.clue else []))
        else:
            yield part


def _words(squares: Iterable[Square]) -> list[Sequence[Square]]:
    words = (list(run) for _, run in groupby(squares, lambda x: x.face == "bare" and x.text == " "))
    return [word for word in words if any(x.is_blank for x in word)]


def _runs(squares: dict[Cell, Square]) -> Iterator[tuple[Cell, ...]]:
    boxes = [cell for cell, square in squares.items() if square.face == "box"]
    is_box = set(boxes).__contains__
    for across, down in (1, 0), (0, 1):
        for x, y in (cell for cell in boxes if not is_box((cell[0] - across, cell[1] - down))):
            run = [(x, y)]
            while is_box(cell := (run[-1][0] + across, run[-1][1] + down)):
                run.append(cell)
            if run[1:]:
                yield tuple(run)
