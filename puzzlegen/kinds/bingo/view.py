"""What a bingo card and the caller's sheet show."""

from collections.abc import Iterator, Sequence

from puzzlegen.document import Sheet
from puzzlegen.kinds.bingo.puzzle import FREE, Bingo, games, named
from puzzlegen.printing.style import Style
from puzzlegen.view import Card, Cards, Part, Rows, Text, View
from puzzlegen.view.keys import answer_row
from puzzlegen.words.clues import told_by_clue

_HEADS = "BINGO"


def view(puzzle: Bingo, style: Style) -> View:
    words = named(puzzle.words)

    def card(name: str) -> Card:
        if name == FREE:
            return Card(puzzle.free)
        word = words[name]
        underlined = len(word.article) if puzzle.first_letters else None
        return Card(word.noted(word.printed(style.lowercase)), word.picture, underlined)

    said = ["clue_instructions" if puzzle.by_clue else "instructions", "goal"]
    said += ["free_square"] if any(FREE in row for row in puzzle.card) and not puzzle.free else []
    heads = tuple(_HEADS) if len(puzzle.card) == len(_HEADS) else ()
    return View(
        title=style.say("title"),
        instructions=" ".join(map(style.say, said)),
        how_to=style.say("how_to"),
        parts=(Cards(tuple(tuple(map(card, row)) for row in puzzle.card), heads),),
        key=(_calls(puzzle, style), Text(_first_line(puzzle, style))),
    )


def callers_sheet(sheets: Sequence[Sheet[Bingo]], style: Style) -> Iterator[Part]:
    owners = [sheet for sheet in sheets for _ in sheet.puzzles]
    cards = [card for sheet in sheets for card in sheet.puzzles]
    for places in games(cards):
        wins = {place: cards[place].first_line[0] for place in places}
        winner = min(places, key=wins.__getitem__)
        code, name = owners[winner].code, owners[winner].name
        who = " · ".join(filter(None, [code and f"{style.say('sheet')} {code}", name]))
        yield _calls(cards[winner], style)
        yield Text(f"{who} {style.say('winner')}. " * bool(who) + _first_line(cards[winner], style))
        if len(places) > 1:
            calls = ((owners[x], style.say("call", number=wins[x])) for x in places)
            rows = (answer_row(sheet.code, call, sheet.name) for sheet, call in calls)
            yield Rows(tuple(rows), style.say("first_lines"))


def _calls(puzzle: Bingo, style: Style) -> Rows:
    """A clue that two words share would mark two squares. A sentence tells homophones apart."""
    words, told, rows = named(puzzle.words), told_by_clue(puzzle.words), []
    for number, word in enumerate(map(words.__getitem__, puzzle.calls), 1):
        clue = word.clue if word.answer in told else ""
        said = clue if puzzle.by_clue else word.sentence or clue * (not style.is_in_book)
        rows.append(answer_row(str(number), word.printed(style.lowercase), said))
    return Rows(tuple(rows), style.say("call_clues" if puzzle.by_clue else "call_words"))


def _first_line(puzzle: Bingo, style: Style) -> str:
    (turn, line), words = puzzle.first_line, named(puzzle.words)
    listed = ", ".join(words[name].printed(style.lowercase) for name in line)
    return style.label("call", listed, number=turn)
