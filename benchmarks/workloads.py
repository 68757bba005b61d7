"""Write a seeded command stream for `puzzlegen wordcheck`.

python -m benchmarks.workloads million_k8 in.txt --scale 10
"""

import argparse
import random
import string
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_SYMBOLS = (string.ascii_letters + string.digits + "-_").encode()


class Shape(NamedTuple):
    length: int
    symbols: int
    words: int
    games: int
    guesses: tuple[int, int]  # the least and the most allowed in a game
    block: tuple[int, int]  # and words in an insert block
    insert_chance: float  # before each guess
    print_chance: float

    def scaled(self, factor: float) -> "Shape":
        """More words, or more games where the words arrive as inserts."""
        if self.insert_chance == 1:
            return self._replace(games=round(self.games * factor))
        least, most = self.block
        block = (round(least * factor), round(most * factor)) if least > 100 else self.block
        return self._replace(words=round(self.words * factor), block=block)


SHAPES = {
    "tiny": Shape(5, 64, 20, 2, (4, 6), (1, 3), 0.2, 0.2),
    "smallest_task": Shape(5, 64, 50_000, 15, (7, 19), (8_000, 12_000), 0.105, 0.13),
    "million_k8": Shape(8, 64, 1_000_000, 10, (7, 19), (5, 9), 0.1, 0.1),
    "million_k5": Shape(5, 64, 1_200_000, 12, (7, 19), (5, 9), 0.1, 0.1),
    "big_inserts": Shape(20, 8, 200_000, 20, (7, 19), (5_000, 15_000), 0.1, 0.1),
    "many_games": Shape(5, 64, 128_000, 200, (7, 19), (5, 9), 0.1, 0.1),
    "small_inserts": Shape(5, 64, 50, 100, (20, 100), (1, 8), 1, 0.01),
}


def workload(shape: Shape, seed: int) -> Iterator[bytes]:
    """The stream's lines. No word repeats and every game ends, as stricter programs require."""
    # Games have a random stream of their own, so that they stay the same as a shape is scaled.
    games, spelling = random.Random(f"games {seed}"), random.Random(f"words {seed}")
    to_symbol = bytes(_SYMBOLS[byte % shape.symbols] for byte in range(256))
    words: list[bytes] = []
    taken: set[bytes] = set()

    def new_words(count: int, like: bytes = b"") -> list[bytes]:
        """Half of them start as `like` does, so that some fit the game in progress."""
        first = len(words)
        while len(words) < first + count:
            related = like and spelling.random() < 0.5
            start = like[: spelling.randrange(shape.length)] if related else b""
            word = start + spelling.randbytes(shape.length - len(start)).translate(to_symbol)
            if word not in taken:
                taken.add(word)
                words.append(word)
        return words[first:]

    yield b"%d" % shape.length
    yield from new_words(shape.words)
    for _ in range(shape.games):
        reference, attempts = spelling.choice(words), games.randint(*shape.guesses)
        yield from (b"+nuova_partita", reference, b"%d" % attempts)
        for _ in range(attempts):
            if games.random() < shape.insert_chance:
                block = new_words(spelling.randint(*shape.block), reference)
                yield from (b"+inserisci_inizio", *block, b"+inserisci_fine")
            if games.random() < shape.print_chance:
                yield b"+stampa_filtrate"
            stranger = spelling.randbytes(shape.length).translate(to_symbol)
            if games.random() < 0.1 and stranger not in taken:
                yield stranger
            yield (guess := spelling.choice(words))
            if guess == reference:
                break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=SHAPES)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="times as many words")
    options = parser.parse_args()
    lines = workload(SHAPES[options.shape].scaled(options.scale), options.seed)
    with options.out.open("wb") as file:
        file.writelines(line + b"\n" for line in lines)


if __name__ == "__main__":
    main()
