"""A word search, for playable.js."""

from puzzlegen.formats.playable import Json, Playable, alone
from puzzlegen.formats.playable.vault import Vault
from puzzlegen.printing.style import Style
from puzzlegen.wordsearch import wording
from puzzlegen.wordsearch.clues import Prompt, prompts
from puzzlegen.wordsearch.model import WordSearch


def _describe(puzzle: WordSearch, style: Style, vault: Vault) -> Json:
    def word(prompt: Prompt) -> Json:
        start, end = prompt.entry.start, prompt.entry.placement.end
        return {
            "label": prompt.label,
            "text": prompt.text,
            "place": vault.seal(",".join(map(str, (*start, *end)))),
            "letters": vault.seal(prompt.entry.answer),
        }

    listed = prompts(puzzle, style.lowercase) or [Prompt("", "", x) for x in puzzle.entries]
    described: Json = {
        "grid": vault.veil("\n".join(puzzle.grid)),  # its rows would spell out answers
        "words": list(map(word, listed)),
        "isBank": puzzle.clues in ("bank", "none"),
        "directions": [{"step": way.step, "arrow": way.arrow} for way in wording.clockwise(puzzle)],
        "notes": wording.notes(puzzle, style),
        "phrases": {
            key: style.say(key) for key in ("directions", "on_screen", "by_keyboard", "elsewhere")
        },
    }
    if puzzle.message:
        described["message"] = {
            "instructions": wording.message_instructions(puzzle, style),
            "blanks": ["" if x.isalnum() else x for x in puzzle.message],
        }
    return described


PLAYABLE = Playable[WordSearch](alone(_describe))
