"""The replies of Three Letter Match as text."""

from collections.abc import Iterable

from puzzlegen.match import Verdict
from puzzlegen.play.messages import Message
from puzzlegen.play.terminal import text_width
from puzzlegen.text import counted, printable

_LONGEST_ECHO = 40

_VERDICTS = {
    Verdict.FOUND: "Correct: {word}. +1",
    Verdict.EMPTY: "Nothing submitted: type submit and a word. No change",
    Verdict.REPEATED: "You have already found {word}. No change",
    Verdict.TAKEN: "Another player has already found {word}. No change",
    Verdict.LACKS_PATTERN: "{word} does not contain {pattern}. -1",
    Verdict.UNKNOWN: "{word} is not in the dictionary. -1",
}


def describe(reply: Message) -> str:
    match reply["reply"]:
        case "error":
            return str(reply["message"])
        case "manual":
            return str(reply["text"])
        case "set":
            return f"The pattern is {reply['pattern']}. Find words with it: submit WORD"
        case "submit":
            word = printable(reply["word"][:_LONGEST_ECHO])
            verdict = _VERDICTS[reply["verdict"]].format(word=word, pattern=reply["pattern"])
            return f"{verdict}. Score: {reply['score']}"
        case "scoreboard":
            found = ", ".join(reply["found"]) or "none yet"
            return f"Pattern: {reply['pattern']}\nFound: {found}\nScore: {reply['score']}"
        case "list":
            return f"{word_list(reply)}\n{final_score(reply)}"
        case "quit":
            return final_score(reply)
        case "bye":
            return "Goodbye."
        case other:
            raise ValueError(f"unknown reply {other}")


def final_score(reply: Message) -> str:
    return f"Game over. Final score: {reply['score']}"


def word_list(message: Message) -> str:
    signs = dict.fromkeys(message.get("taken", ()), "~") | dict.fromkeys(message["found"], "*")
    legend = "* found by you" + (", ~ by another player" if message.get("taken") else "")
    heading = f"{counted(len(message['words']), 'word')} with {message['pattern']} ({legend}):"
    return f"{heading}\n{_columns(signs.get(word, ' ') + word for word in message['words'])}"


def _columns(entries: Iterable[str]) -> str:
    cells = list(entries)
    width = max(map(len, cells), default=0) + 1
    across = max(1, text_width() // width)
    rows = (cells[start : start + across] for start in range(0, len(cells), across))
    return "\n".join("".join(cell.ljust(width) for cell in row).rstrip() for row in rows)
