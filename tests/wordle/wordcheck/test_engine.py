"""The engine against an oracle that applies the feedback rule to every word."""

import random

import pytest

from puzzlegen.wordle.marks import Row, exact_feedback
from puzzlegen.wordle.wordcheck import arrays, check_stream, planes, runs, word_set
from puzzlegen.wordle.wordcheck.clues import SYMBOLS


def fits(word, rows):
    return all(exact_feedback(word, guess) == marks for guess, marks in rows)


def random_session(seed, length, alphabet, size, steps=80):
    """A command stream and the oracle's replies to it."""
    stream = random.Random(seed)
    known = []

    def add(count):
        for _ in range(count):
            word = stream.choices(alphabet, k=length)
            if known and stream.random() < 0.6:  # a near copy, so that several words keep fitting
                word = list(stream.choice(known))
                word[stream.randrange(length)] = stream.choice(alphabet)
            known.append("".join(word))
        return known[len(known) - count :]

    commands, replies, left = [str(length), *add(size)], [], 0
    for _ in range(steps):
        action = stream.random()
        if action < 0.25:
            count = stream.choice([0, 1, 2, 5, size // 3])
            commands += ["+inserisci_inizio", *add(count), "+inserisci_fine"]
        elif not left or action < 0.28:
            reference, left, rows = stream.choice(known), stream.randint(1, 9), []
            commands += ["+nuova_partita", reference, str(left)]
        elif action < 0.4:
            commands.append("+stampa_filtrate")
            replies += sorted(word for word in set(known) if fits(word, rows))
        else:
            stranger = "".join(stream.choices(alphabet, k=length + stream.randrange(2)))
            [guess] = stream.choices([stream.choice(known), stranger, reference], [16, 3, 1])
            commands.append(guess)
            if guess == reference:
                replies.append("ok")
                left = 0
            elif guess not in known:
                replies.append("not_exists")
            else:
                rows.append(Row(guess, exact_feedback(reference, guess)))
                left -= 1
                replies += [rows[-1].marks, str(sum(fits(word, rows) for word in set(known)))]
                replies += [] if left else ["ko"]
    return "\n".join(commands).encode(), replies


def replies_to(commands, chunk=1 << 16):
    chunks = (commands[start : start + chunk] for start in range(0, len(commands), chunk))
    return b"".join(check_stream(chunks)).decode().splitlines()


@pytest.fixture(params=[10**9, 2000, -1], ids=["plain", "changing over", "numpy"])
def steps(request, monkeypatch):
    monkeypatch.setattr(word_set, "PLAIN_STEPS", request.param)
    # Passes are counted as they arrive, so the change comes midway only if the chunks are small.
    monkeypatch.setattr(word_set, "PLAIN_LENGTH", 300)


@pytest.fixture
def low_thresholds(monkeypatch, steps):
    """Small dictionaries then have many runs, blocks and segments."""
    monkeypatch.setattr(planes, "SEGMENT_WORDS", 20)
    monkeypatch.setattr(planes, "LOOSE_WORDS", 2)
    monkeypatch.setattr(planes, "SORTED_WORDS", 10)
    monkeypatch.setattr(word_set, "FEW_WORDS", 2)
    monkeypatch.setattr(word_set, "RECENT_BYTES", 30)
    monkeypatch.setattr(runs, "SMALL_RUN", 1)
    monkeypatch.setattr(runs, "COPIED_BYTES", 60)
    monkeypatch.setattr(arrays, "BLOCK_WORDS", 24)


@pytest.mark.parametrize("length", [1, 2, 5, 7, 8, 9, 17])
@pytest.mark.parametrize("alphabet", ["ab", "-_0Zz", SYMBOLS.decode()], ids=["2", "5", "64"])
@pytest.mark.usefixtures("low_thresholds")
def test_with_many_runs_and_blocks(length, alphabet):
    for seed in range(3):
        commands, expected = random_session(seed, length, alphabet, size=120)
        assert replies_to(commands, chunk=97) == expected


@pytest.mark.parametrize("size", [1, word_set.FEW_WORDS, word_set.FEW_WORDS + 1, 1500])
@pytest.mark.parametrize("length", [3, 8, 9])
@pytest.mark.parametrize("alphabet", ["abc", SYMBOLS.decode()], ids=["3", "64"])
@pytest.mark.usefixtures("steps")
def test_with_the_real_thresholds(size, length, alphabet):
    commands, expected = random_session(size, length, alphabet, size)
    assert replies_to(commands) == expected


def test_numpy_takes_over_in_the_middle_of_words_that_begin_alike(monkeypatch):
    monkeypatch.setattr(planes, "CROWDED_BYTES", 100)
    words = [f"aa{number:04}" for number in range(6000)]
    commands = ["6", *words, "+nuova_partita", words[0], "2", "+stampa_filtrate", words[-1]]
    assert replies_to("\n".join(commands).encode()) == [*words, "++////", str(5 * 8**3)]


@pytest.mark.parametrize("length", [255, 256, 2000])
@pytest.mark.usefixtures("low_thresholds")
def test_long_words(length):
    commands, expected = random_session(length, length, "a" * 30 + "bc", size=12, steps=40)
    assert replies_to(commands) == expected


@pytest.mark.parametrize("copies", [255, 256, 257])
@pytest.mark.usefixtures("low_thresholds")
def test_more_copies_of_a_symbol_than_a_byte_counts(copies):
    words = [("a" * count).ljust(600, "b") for count in (copies, copies - 1, copies + 1, 1)]
    commands = ["600", *words, words[0][::-1], "+nuova_partita", words[0], "2", words[0][::-1]]
    marks, count = replies_to("\n".join(commands).encode())
    assert int(count) == sum(fits(word, [Row(words[0][::-1], marks)]) for word in words) == 1
