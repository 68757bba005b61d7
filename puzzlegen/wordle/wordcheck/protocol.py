"""The command stream: what each line means, given the lines before it."""

from collections.abc import Callable, Iterable, Iterator

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import counted, quoted
from puzzlegen.wordle.wordcheck.clues import SYMBOLS
from puzzlegen.wordle.wordcheck.game import Game
from puzzlegen.wordle.wordcheck.lines import LONGEST_LINE, LineTooLongError, whole_lines
from puzzlegen.wordle.wordcheck.word_set import WordSet, Workload

LONGEST_WORD = 2_000
MOST_ATTEMPTS = 10**18

NEW_GAME = b"+nuova_partita"
PRINT = b"+stampa_filtrate"
BEGIN_INSERT = b"+inserisci_inizio"
END_INSERT = b"+inserisci_fine"
_COMMANDS = (NEW_GAME, PRINT, BEGIN_INSERT, END_INSERT)


def check_stream(
    chunks: Iterable[bytes], *, name: str = "input", notify: Callable[[str], None] | None = None
) -> Iterator[bytes]:
    """The replies to a command stream, which may be cut into chunks anywhere.

    Every reply to a chunk is given before the next chunk is asked for. Bad input raises
    PuzzlegenError, after the replies to the lines before it; `name` is for its message.
    """
    reader = _Reader(whole_lines(chunks), name)
    return _Session(reader, notify).replies()


class _Reader:
    """Gives the stream an item at a time, or all the words up to the next command at once."""

    def __init__(self, stretches: Iterator[bytes], name: str) -> None:
        self.line_number = 0  # of the last line read
        self.workload = Workload()
        self._stretches = stretches
        self._name = name
        self._text = b""
        self._start = 0

    def item(self) -> bytes:
        """The next line that is not blank, without stray spaces. Empty at the end."""
        while self._start < len(self._text) or self._has_more():
            end = self._text.index(b"\n", self._start)
            line = self._text[self._start : end]
            self._start = end + 1
            self.line_number += 1
            if line := line.strip() if line.isascii() else _stripped(line):
                return line
        return b""

    def words(self, length: int) -> Iterator[bytes]:
        """Stretches of checked words, each with its newline, up to a command or the end."""
        while self._has_more():
            text, start = self._text, self._start
            sign = text.find(b"+", start)
            end = len(text) if sign < 0 else max(start, text.rfind(b"\n", start, sign) + 1)
            if end > start:
                lines = text[start:end]
                is_clean = _are_words(lines, length)
                yield lines if is_clean else self._cleaned(lines, length)
                self._start = end
                self.line_number += len(lines) // (length + 1) if is_clean else lines.count(b"\n")
            if sign >= 0:
                if end < sign and _stripped(text[end:sign]):  # the sign is inside a word
                    self._check_word(self.item(), length, self.line_number)
                return

    def where(self, line_number: int = 0) -> str:
        return f"{self._name}, line {line_number or self.line_number or 1}"

    def error(self, problem: str, line_number: int = 0) -> PuzzlegenError:
        return PuzzlegenError(f"{self.where(line_number)}: {problem}")

    def _has_more(self) -> bool:
        if self._start == len(self._text):
            try:
                self._text, self._start = next(self._stretches, b""), 0
            except LineTooLongError:
                problem = f"the line is over the limit of {LONGEST_LINE:,} bytes."
                raise self.error(problem, self.line_number + 1) from None
            if b"+" in self._text:
                self.workload.passes += self._text.count(NEW_GAME) + self._text.count(PRINT)
        return bool(self._text)

    def _cleaned(self, lines: bytes, length: int) -> bytes:
        words = list(map(_stripped, lines.splitlines()))
        cleaned = b"\n".join([*filter(None, words), b""])
        if not _are_words(cleaned, length):
            for line_number, word in enumerate(words, self.line_number + 1):
                self._check_word(word, length, line_number)
        return cleaned

    def _check_word(self, word: bytes, length: int, line_number: int) -> None:
        if foreign := word.translate(None, SYMBOLS):
            symbol = quoted(foreign.decode(errors="replace")[0])
            problem = f"{_shown(word)} has the symbol {symbol}. Use only a-z, A-Z, 0-9, - and _."
            raise self.error(problem, line_number)
        if word and len(word) != length:
            problem = f"{_shown(word)} has {counted(len(word), 'symbol')}, but k is {length}."
            raise self.error(problem, line_number)


class _Session:
    def __init__(self, reader: _Reader, notify: Callable[[str], None] | None) -> None:
        self._reader = reader
        self._notify = notify

    def replies(self) -> Iterator[bytes]:
        reader = self._reader
        length = self._number(reader.item(), "k, the word length,", LONGEST_WORD)
        dictionary = WordSet(length, reader.workload)
        for lines in reader.words(length):
            dictionary.add(lines)

        game = None
        while item := reader.item():
            if item == NEW_GAME:
                game = self._new_game(dictionary)
            elif item == BEGIN_INSERT:
                for lines in self._insert_block(length):
                    dictionary.add(lines)
                    if game:
                        game.consider(lines)
            elif item.startswith(b"+") and item != PRINT:
                raise self._misplaced(item)
            elif not game:
                self._ignore(item)
            elif item == PRINT:
                yield from game.listing()
            else:
                yield game.guess(item)
                if not game.attempts:
                    game = None

    def _new_game(self, dictionary: WordSet) -> Game | None:
        """None if the input ends first."""
        if not (reference := self._reader.item()):
            return None
        if reference not in dictionary:
            raise self._reader.error(f"the reference {_shown(reference)} is not in the dictionary.")
        if not (item := self._reader.item()):
            return None
        attempts = self._number(item, "n, the number of guesses,", MOST_ATTEMPTS)
        return Game(dictionary, reference, attempts)

    def _insert_block(self, length: int) -> Iterator[bytes]:
        reader = self._reader
        opened = reader.line_number
        yield from reader.words(length)
        item = reader.item()
        if item and item not in _COMMANDS:
            raise self._misplaced(item)
        if item != END_INSERT:
            place = f"before line {reader.line_number}" if item else "after its last word"
            problem = f"this insert block is not closed. Add {END_INSERT.decode()} {place}."
            raise reader.error(problem, opened)

    def _number(self, item: bytes, meaning: str, limit: int) -> int:
        digits = item.lstrip(b"0")
        if digits.isdigit() and len(digits) <= len(str(limit)) and int(digits) <= limit:
            return int(digits)
        found = f"not {_shown(item)}" if item else "but the input is empty"
        raise self._reader.error(f"{meaning} must be a whole number from 1 to {limit:,}, {found}.")

    def _misplaced(self, command: bytes) -> PuzzlegenError:
        if command == END_INSERT:
            return self._reader.error(f"{command.decode()} has no {BEGIN_INSERT.decode()}.")
        known = b", ".join(_COMMANDS).decode()
        return self._reader.error(f"unknown command {_shown(command)}. The commands are {known}.")

    def _ignore(self, item: bytes) -> None:
        if self._notify:
            self._notify(
                f"{self._reader.where()}: ignored {_shown(item)}, as no game is running. "
                "Any more lines between games are ignored too."
            )
            self._notify = None


def _are_words(lines: bytes, length: int) -> bool:
    """Whether every line is exactly a word, found without splitting them."""
    count, extra = divmod(len(lines), length + 1)
    ends = b"\n" * count
    return not extra and lines[length :: length + 1] == ends == lines.translate(None, SYMBOLS)


def _stripped(line: bytes) -> bytes:
    if line.isascii():
        return line.strip()
    # No-break spaces and the marks of joined files are stray spaces too.
    text = line.decode(errors="surrogateescape").replace("\ufeff", " ")
    return text.strip().encode(errors="surrogateescape")


def _shown(item: bytes) -> str:
    return quoted(item.decode(errors="replace"))
