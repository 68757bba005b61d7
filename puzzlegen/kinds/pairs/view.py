"""What a sheet of pairs shows."""

from puzzlegen.kinds.pairs.puzzle import Facing, Paired, Pairs
from puzzlegen.printing.style import Style
from puzzlegen.view import Matching, Pair, View
from puzzlegen.words.clues import has_meaning


def view(puzzle: Pairs, style: Style) -> View:
    def clue(word: Paired) -> str:
        if has_meaning(word):
            return word.shown_clue
        return f"{word.mixed(word.anagram or '', style.lowercase)} ({style.say('anagram_mark')})"

    def pair(row: Facing, block: list[Facing]) -> Pair:
        left, right, number = row
        partners = (x for x in block if left and x.right and x.right.partner == left.partner)
        return Pair(
            left.noted(left.printed(style.lowercase)) if left else "",
            tuple(str(each.number) for each in partners),
            *((str(number), clue(right), right.picture) if right else ("", "", "")),
        )

    groups = tuple(tuple(pair(row, block) for row in block) for block in puzzle.blocks())
    return View(
        title=style.say("title"),
        instructions=style.say("instructions"),
        how_to=style.say("how_to"),
        parts=(Matching(groups),),
    )
