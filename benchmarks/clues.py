"""How many of the glossary's clues can be solved by someone who has not seen the entries.

python -m benchmarks.clues ask 1
python -m benchmarks.clues mark 1 answers.txt

A line of answers is a question's number, a space and the word. Edit no entry between the two.
"""

import argparse
import random
from pathlib import Path

from puzzlegen.words.glossary import Definition, entries

QUESTIONS = 300


def letters(word: str) -> str:
    return "".join(filter(str.isalpha, word)).upper()


def questions(seed: int) -> dict[int, Definition]:
    return dict(enumerate(random.Random(seed).sample(list(entries()), QUESTIONS), 1))


def ask(seed: int) -> None:
    for number, entry in questions(seed).items():
        answer = letters(entry.word)
        print(f"{number} {entry.clue} ({len(answer)}) {answer[0]}")


def mark(seed: int, answers: Path) -> None:
    rows = (line.partition(" ") for line in answers.read_text(encoding="utf-8").splitlines())
    given = {number: letters(word) for number, _, word in rows}
    right = 0
    for number, entry in questions(seed).items():
        answer = given.get(str(number))
        if answer == letters(entry.word):
            right += 1
        else:
            print(f"{number} {entry.clue}: {entry.word}, not {answer or 'a blank'}")
    print(f"{right} of {QUESTIONS} right ({right / QUESTIONS:.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    modes = parser.add_subparsers(dest="mode", required=True)
    asking = modes.add_parser("ask", help="print each clue, with its length and first letter")
    asking.add_argument("seed", type=int)
    marking = modes.add_parser("mark", help="score a file of answers, and list the misses")
    marking.add_argument("seed", type=int)
    marking.add_argument("answers", type=Path)
    args = parser.parse_args()
    if args.mode == "ask":
        ask(args.seed)
    else:
        mark(args.seed, args.answers)


if __name__ == "__main__":
    main()
