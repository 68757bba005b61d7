"""Many words without NumPy: Python's own integers serve as rows of bits."""

from collections.abc import Iterator
from itertools import compress

from puzzlegen.wordle.wordcheck.clues import SYMBOLS, Clues

SEGMENT_WORDS = 1 << 15  # its integers stay in the cache
SORTED_WORDS = 4096  # a longer listing is made a first symbol at a time
_BUCKETS = 64  # for each first symbol
_PIECE_WORDS = 1024
LOOSE_WORDS = 32  # up to here, testing new words one by one is quicker than adding them to planes
CROWDED_BYTES = 1500  # a bucket that is slow to search

_NUMBER = {symbol: n for n, symbol in enumerate(SYMBOLS)}
_TRUTH = b"\0" + b"\1" * 255
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")
_DIGITS = [
    bytes.maketrans(SYMBOLS, (b"0" * 2**bit + b"1" * 2**bit) * (32 >> bit)) for bit in range(6)
]


class PlainWords:
    """Each word is in a bucket, by its first symbol and its hash, and also in a segment.

    Buckets say whether a word is known, and list the words. Segments count those that fit.
    """

    def __init__(self, length: int) -> None:
        self.size = 0
        self._length = length
        # Strings, as they are quicker than bytes both to search and to sort.
        self._buckets = {symbol: [""] * _BUCKETS for symbol in SYMBOLS.decode()}
        self._segments = [_Segment(length)]

    def add(self, text: bytearray) -> bool:
        """False if it gave up part of the way, because too many words begin alike."""
        buckets, step = self._buckets, _PIECE_WORDS * (self._length + 1)
        for start in range(0, len(text), step):
            words, new = text[start : start + step].decode().split(), []
            sample = [len(self._bucket(word)) for word in words[::32]]
            if sum(sample) > CROWDED_BYTES * max(len(sample), 16):
                return False
            for word in words:
                row, index = buckets[word[0]], hash(word) % _BUCKETS
                if word not in row[index]:
                    row[index] = f"{row[index]}{word}\n"
                    new.append(word)
            if self._segments[-1].size >= SEGMENT_WORDS:
                self._segments.append(_Segment(self._length))
            self._segments[-1].text += "\n".join([*new, ""]).encode()
            self.size += len(new)
        return True

    def text(self) -> bytearray:
        return bytearray().join(segment.text for segment in self._segments)

    def has(self, line: bytes) -> bool:
        word = line[:-1].decode("latin-1")
        return word[0] in self._buckets and word in self._bucket(word)

    def sifted(self, clues: Clues, most: int) -> tuple[int, bytearray | None]:
        """How many words fit, and their lines if there are at most so many."""
        rows = [segment.fitting(clues) for segment in self._segments]
        if (count := sum(map(int.bit_count, rows))) > most:
            return count, None
        return count, bytearray().join(map(_Segment.lines, self._segments, rows))

    def listing(self, clues: Clues) -> Iterator[bytes]:
        if (few := self.sifted(clues, SORTED_WORDS)[1]) is not None:
            yield b"".join(sorted(bytes(few).splitlines(keepends=True)))
            return
        length, first = self._length, clues.placed.get(0)
        for symbol in SYMBOLS.translate(None, clues.absent) if first is None else [first]:
            text = "".join(self._buckets[chr(symbol)]).encode()
            if clues.present:
                text = sift_text(text, length, clues)
            words = text.decode().split()
            if clues.absent and not clues.present:
                words = list(compress(words, _free_of(clues.absent, text, length)))
            words.sort()
            yield "\n".join([*words, ""]).encode()

    def _bucket(self, word: str) -> str:
        return self._buckets[word[0]][hash(word) % _BUCKETS]


def _free_of(symbols: bytes, text: bytes, length: int) -> bytes:
    """A byte for each line, which is 0 if it has any of the symbols. Quicker than new planes."""
    is_allowed = bytes.maketrans(symbols, bytes(len(symbols))).translate(_TRUTH)
    flags, free = text.translate(is_allowed), -1
    for position in range(length):
        free &= int.from_bytes(flags[position :: length + 1])
    return free.to_bytes(len(text) // (length + 1))


def sift_text(text: bytes, length: int, clues: Clues) -> bytes:
    """The lines that fit."""
    segment = _Segment(length)
    segment.text += text
    return bytes(segment.lines(segment.fitting(clues)))


class _Segment:
    """For each position, a plane for each bit of a symbol's number, with a bit for each word.

    second symbols    a      o      o
    their numbers   100110 110100 110100
    plane of 2s       1      0      0
    """

    def __init__(self, length: int) -> None:
        self.text = bytearray()
        self._width = length + 1
        self._planes = [[0] * len(_DIGITS) for _ in range(length)]
        self._in_planes = 0
        self._last_answer: tuple[Clues, int, int] | None = None

    @property
    def size(self) -> int:
        return len(self.text) // self._width

    def fitting(self, clues: Clues) -> int:
        """A bit for each word, with the first word's highest."""
        if self.size - self._in_planes > LOOSE_WORDS:
            self._catch_up()
        loose = self.text[self._in_planes * self._width :].split()
        digits = bytes(map(clues.fit_one, loose)).translate(_AS_DIGITS)
        return self._fitting_in_planes(clues) << len(loose) | int(b"0" + digits, 2)

    def _fitting_in_planes(self, clues: Clues) -> int:
        """A game's clues only tighten, so the last answer has done most of the work."""
        tested, fit = 0, (every := (1 << self._in_planes) - 1)
        if self._last_answer and self._last_answer[0] is clues:
            _, tested, fit = self._last_answer
        # For each symbol that is present: the words with at least 0, 1, 2... copies so far.
        copies = {symbol: [every] + [0] * (n + 1) for symbol, n in clues.present.items()}
        absent = [divmod(_NUMBER[symbol], 8) for symbol in clues.absent[tested:]]
        for position, planes in enumerate(self._planes):
            if not fit:
                return 0
            low, high = _by_value(fit, *planes[:3]), _by_value(fit, *planes[3:])
            for eights, ones in absent:
                fit ^= high[eights] & low[ones]
            placed = clues.placed.get(position)
            for symbol, at_least in copies.items():
                here = high[_NUMBER[symbol] >> 3] & low[_NUMBER[symbol] & 7]
                if symbol == placed:
                    fit &= here
                elif (position, symbol) in clues.barred:
                    fit ^= fit & here
                for n in range(len(at_least) - 1, 0, -1):
                    at_least[n] |= at_least[n - 1] & here
        for symbol, (*_, enough, more) in copies.items():
            fit &= enough ^ more if symbol in clues.exact else enough
        self._last_answer = clues, len(clues.absent), fit
        return fit

    def lines(self, chosen: int) -> bytearray:
        digits, lines = f"{chosen:b}" if chosen else "", bytearray()
        skipped, index = self.size - len(digits), -1
        while (index := digits.find("1", index + 1)) >= 0:
            start = (skipped + index) * self._width
            lines += self.text[start : start + self._width]
        return lines

    def _catch_up(self) -> None:
        new = self.size - self._in_planes
        for position, planes in enumerate(self._planes):
            column = self.text[self._in_planes * self._width + position :: self._width]
            for bit, digits in enumerate(_DIGITS):
                planes[bit] = planes[bit] << new | int(column.translate(digits), 2)
        self._in_planes, self._last_answer = self.size, None


def _by_value(words: int, ones: int, twos: int, fours: int) -> tuple[int, ...]:
    """These words, parted by the number from 0 to 7 that three planes give them."""
    n0 = words ^ (n4 := words & fours)
    n0, n4 = n0 ^ (n2 := n0 & twos), n4 ^ (n6 := n4 & twos)
    n1, n3, n5, n7 = n0 & ones, n2 & ones, n4 & ones, n6 & ones
    return n0 ^ n1, n1, n2 ^ n3, n3, n4 ^ n5, n5, n6 ^ n7, n7
