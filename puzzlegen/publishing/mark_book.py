"""A class's marks as tables: in text, CSV or PDF."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.text import as_text, paragraphs, underlined
from puzzlegen.options.page import PageOptions
from puzzlegen.printing import sheet_matter as matter
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.keys import pour_keys
from puzzlegen.printing.paper import paper_size
from puzzlegen.printing.style import Style
from puzzlegen.publishing.marking import Answer, Marked, Marks
from puzzlegen.text import printable
from puzzlegen.view import Row, Rows, Table, Text
from puzzlegen.words.spreadsheet import csv_of

_CSV_HEADER = "Pupil", "Sheet", "Activity", "Date", "Score", "Out of", "Help taken", "Note"

_CELLS = {"right": "✓", "blank": "–", "revealed": "(revealed)"}
_LONGEST_CELL = 40


def mark_book(marks: Marks, suffix: str, page: PageOptions) -> bytes:
    """A suffix other than ".pdf" or ".csv" means text."""
    if suffix == ".csv":
        return csv_of(_spreadsheet(marks))
    title, style = f"{marks.title}: results", Style(font=page.font)
    if suffix == ".pdf":
        return _pdf(title, list(parts_of(marks)), style, paper_size(page.paper or "a4"))
    return paragraphs(underlined(title), *as_text(parts_of(marks), style)).encode()


def parts_of(marks: Marks) -> Iterator[Text | Table | Rows]:
    if marks.unanswered:
        yield Text(f"No result from: {', '.join(marks.unanswered)}")
    yield from (Text(f"Left out: {reason}", "note") for reason in marks.left_out)
    hardest = [
        f"{x.word}: missed by {x.missed} of {x.asked}"
        + (f" ({', '.join(map(_short, x.spellings[:5]))})" if x.spellings else "")
        for x in marks.hardest
    ]
    if hardest:
        yield Rows(
            tuple(Row(str(n), (Text(x),)) for n, x in enumerate(hardest, 1)), "Hardest words"
        )
    for activity in dict.fromkeys(work.activity for work in marks.marked):
        own = [work for work in marks.marked if work.activity == activity]
        words, names = _words(own), [_named(work, own) for work in own]
        cells = [
            (name, f"{x.score} / {len(x.answers)}", *map(_short, _cells(x, words)))
            for name, x in zip(names, own, strict=True)
        ]
        yield Text(activity, "heading")
        yield Table((("Pupil", "Score", *map(_short, words)), *cells))
        notes = ([_date(x), str(x.help) or "no help", _note(x)] for x in own)
        lines = (f"{x}: {'; '.join(filter(None, y))}" for x, y in zip(names, notes, strict=True))
        yield Rows(tuple(Row("", (Text(line, "note"),)) for line in lines))


def _spreadsheet(marks: Marks) -> Iterator[Sequence[object]]:
    words = _words(marks.marked)

    def line(name: str, note: str, cells: Sequence[object] = ()) -> list[object]:
        return [name, *[""] * (len(_CSV_HEADER) - 2), note, *(cells or [""] * len(words))]

    yield *_CSV_HEADER, *words
    for x in marks.marked:
        about = x.name, x.code, x.activity, _date(x), x.score, len(x.answers), x.help, _note(x)
        yield *about, *_cells(x, words)
    yield from (line(name, "no result") for name in marks.unanswered)
    missed = {word.word: word.missed for word in marks.hardest}
    yield line("", "hardest words: pupils who missed each", [missed.get(x, "") for x in words])
    yield from (line("", f"left out: {reason}") for reason in marks.left_out)


def _by_word(work: Marked) -> dict[str, Answer]:
    """A word that is asked twice has two columns."""
    seen, answers = Counter[str](), {}
    for answer in work.answers:
        seen[answer.word] += 1
        answers[answer.word + f" ({seen[answer.word]})" * (seen[answer.word] > 1)] = answer
    return answers


def _words(marked: Sequence[Marked]) -> list[str]:
    return sorted({x for work in marked for x in _by_word(work)}, key=lambda x: (x.casefold(), x))


def _cells(work: Marked, words: Sequence[str]) -> list[str]:
    """What a pupil wrote can't pass for a mark, nor, in a spreadsheet, for a number or a date."""

    def cell(answer: Answer) -> str:
        text = printable(answer.written)
        return _CELLS.get(answer.verdict) or (text if text[:1].isalpha() else f"“{text}”")

    answers = _by_word(work)
    return [cell(answers[word]) if word in answers else "" for word in words]


def _named(work: Marked, everyone: Sequence[Marked]) -> str:
    is_shared = sum(other.name == work.name for other in everyone) > 1
    return f"{work.name} ({work.code})" if is_shared else work.name


def _date(work: Marked) -> str:
    return f"{work.time:%Y-%m-%d %H:%M}"


def _note(work: Marked) -> str:
    which = "later" if work.sent == 2 else "latest"
    return f"sent {work.sent} results: the {which} counts" if work.sent > 1 else ""


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else f"{text[: _LONGEST_CELL - 1]}…"


def _pdf(
    title: str, parts: Sequence[Text | Table | Rows], style: Style, paper: tuple[float, float]
) -> bytes:
    from puzzlegen.printing.pdf import to_pdf

    def character(one: str) -> str:
        try:
            style.face.check(one)
        except PuzzlegenError:
            return "?"
        return one

    def drawable(text: str) -> str:
        """A pupil may type anything, and it must not cost the teacher her table."""
        return "".join(map(character, printable(text)))

    def mended(part: Text | Table | Rows) -> Text | Table | Rows:
        if isinstance(part, Table):
            return Table(tuple(tuple(map(drawable, row)) for row in part.rows))
        if isinstance(part, Text):
            return replace(part, text=drawable(part.text))
        rows = (replace(row, parts=(Text(drawable(row.prompt)),)) for row in part.rows)
        return replace(part, rows=tuple(rows))

    size = max(paper), min(paper)  # on its side, for more words to a line
    flow = Flow(style.face, matter.frame_of(size, style))
    flow.new_page()
    matter.draw_title(flow, drawable(title), "", style)
    for part in parts:
        if isinstance(part, Text) and part.role == "heading":
            flow.need(style.heading_size * 7)
        pour_keys(flow, [mended(part)], style)
    return to_pdf(flow.pages, size, lambda _: matter.corner_of(size), title=title)
