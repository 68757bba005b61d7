"""What the user is told of the words that a grid took and left out."""

from collections.abc import Callable, Sequence

from puzzlegen.context import Context
from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
from puzzlegen.text import counted
from puzzlegen.words.clues import has_meaning
from puzzlegen.words.word import Skipped, Word


def report_placing(
    placed: int,
    skipped: Sequence[Skipped],
    advice: Callable[[], Notice | None],
    context: Context,
    *,
    require_all: bool,
    size: str = "",
) -> None:
    message = "placed {placed} of {words} words" + " on {size}" * bool(size)
    counts = Notice("placed", message, placed=placed, words=placed + len(skipped), size=size)
    (context.notify if skipped else context.report)(counts)
    words = [each.as_listed().printed() for each in skipped]
    for word, each in zip(words, skipped, strict=True):
        context.notify(Notice("skipped", "skipped {word}: {reason}", word=word, reason=each.reason))
    if skipped and (remedy := advice()):
        context.notify(remedy)
    if skipped and require_all:
        message = "not every word was placed ({words}), so {--require-all} writes nothing."
        raise PuzzlegenError(Notice("not-all-placed", message, words=words))


def report_anagrams(words: Sequence[Word], context: Context) -> None:
    """For a puzzle that was asked for with written clues."""
    if bare := sum(not has_meaning(word) for word in words):
        some = "{count} of the list got an anagram, for want of a clue."
        every = "The list has no written clues, so its words get anagrams."
        message = every if bare == len(words) else some
        context.notify(Notice("anagrams-for-clues", message, count=counted(bare, "word")))
