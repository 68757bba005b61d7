"""Cards to cut out: flash cards for one side of the paper or both, and a loop of dominoes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, Self

from puzzlegen.context import Context
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.saved import Words
from puzzlegen.kind import Kind, Order, each_alone
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.declaring import option, with_default
from puzzlegen.options.exercise import ExerciseOptions
from puzzlegen.printing.style import Style
from puzzlegen.seeds import random_stream
from puzzlegen.text import quoted
from puzzlegen.view import Card, Deck, Rows, View
from puzzlegen.view.keys import answer_row
from puzzlegen.words import Dictionary, Word
from puzzlegen.words.clues import has_meaning, meaning

CardStyle = Literal["flash", "fold", "domino"]

_SHORTEST_LOOP = 3


class CardsOptions(ExerciseOptions):
    suggest: bool | None = with_default(ExerciseOptions, "suggest", True)
    style: CardStyle = option(
        "flash",
        "Cards",
        "Flash cards for both sides of the paper, cards to fold, or a loop of dominoes.",
        is_main=True,
    )


@dataclass(frozen=True)
class Cards:
    """A domino has a word, and the clue of the next. `order` has their places, as printed.

    `hint` is what follows a clue: the word's first letter, its length, or nothing.
    """

    words: Words[Word]
    order: tuple[int, ...]
    style: CardStyle = "flash"
    hint: Literal["letter", "length", "none"] = "none"

    def checked(self, notify: Notify) -> Self:
        if sorted(self.order) != list(range(len(self.words))):
            raise ValueError("order should have the place of each word once")
        return self


def _make(order: Order[CardsOptions], context: Context) -> list[list[Cards]]:
    style, words = order.options.style, order.hand(order.options.pick, context.notify)
    places = list(range(len(words)))
    if style == "domino":
        words, rng = _for_a_loop(words, context.notify), random_stream(order.seed, "loop")
        words, places = rng.sample(words, len(words)), list(range(len(words)))
        # Cut apart in the order that they are printed, they would solve themselves.
        while sum((b - a) % len(places) == 1 for a, b in pairwise(places)) > len(places) // 6:
            rng.shuffle(places)
    elif bare := [quoted(word.written) for word in words if not has_meaning(word)]:
        context.notify(
            Notice(
                "no-meaning", "These have no clue, so their backs are blank: {words}.", words=bare
            )
        )
    hints: dict[str, Literal["letter", "length", "none"]] = {
        "easy": "letter",
        "medium": "length",
        "hard": "none",
    }
    hints |= {} if style == "domino" else {"medium": "none"}
    return [
        [Cards(tuple(words), tuple(places), style, hints[level])] for level in order.each_level()
    ]


def _for_a_loop(words: Sequence[Word], notify: Notify) -> list[Word]:
    """Each clue must lead to exactly one card."""
    first = {meaning(word): word for word in reversed(words) if has_meaning(word)}
    kept = [word for word in words if first.get(meaning(word)) is word]
    if len(kept) < _SHORTEST_LOOP:
        message = 'dominoes need {least} words with different clues, as in "kitten: A young cat".'
        raise PuzzlegenError(Notice("no-meanings", message, least=_SHORTEST_LOOP))
    if left := [quoted(word.written) for word in words if first.get(meaning(word)) is not word]:
        notify(
            Notice("no-meaning", "Left out, for want of a clue of their own: {words}.", words=left)
        )
    return kept


def _faults(cards: Cards, dictionary: Dictionary) -> Iterator[str]:
    uses = Counter(map(meaning, cards.words))
    for word in cards.words if cards.style == "domino" else ():
        if uses[meaning(word)] > 1 or not has_meaning(word):
            yield f"the clue of {word.answer} does not lead to it alone"


def _view(cards: Cards, style: Style) -> View:
    def front(word: Word) -> str:
        return word.noted(word.printed(style.lowercase))

    def back(word: Word) -> Card:
        letter = word.printed(style.lowercase)[len(word.article) :][:1]
        hint = {"letter": f"({letter}…)", "length": word.lengths, "none": ""}[cards.hint]
        return Card(f"{word.shown_clue} {hint * has_meaning(word)}".strip(), word.picture)

    words, step = cards.words, cards.style == "domino"
    faces = ((Card(front(words[n])), back(words[(n + step) % len(words)])) for n in cards.order)
    listed = (answer_row(str(n), front(word), word.clue) for n, word in enumerate(words, 1))
    instructions = style.say(f"{cards.style}_instructions")
    return View(
        title=style.say("domino_title" if step else "title"),
        instructions=instructions,
        how_to=instructions,
        parts=(Deck(tuple(faces), cards.style),),
        key=(Rows(tuple(listed), style.say("loop") * step),),
    )


KIND = Kind[CardsOptions, Cards](
    folder="kinds/cards",
    options=CardsOptions,
    puzzle=Cards,
    make=_make,
    faults=each_alone(_faults),
    view=_view,
    playable=False,
    example="clues.txt cards.pdf --style domino",
    shows_words=True,
    as_written=True,
)
