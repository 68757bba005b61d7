import itertools

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.wordle.wordcheck import check_stream

WORDS = "3 cat cot Dog a-_"
GAME = f"{WORDS} +nuova_partita cat 2"
SESSION = f"{GAME} cut cot +inserisci_inizio cut +inserisci_fine +stampa_filtrate cut"
REPLIES = "not_exists +/+ 1 cat cut +/+ 1 ko"


def stream(items):
    return items.replace(" ", "\n").encode() + b"\n"


def replies(data, size=1 << 16, notify=None):
    chunks = [data[start : start + size] for start in range(0, len(data), size)]
    return " ".join(b"".join(check_stream(chunks, notify=notify)).decode().splitlines())


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        (SESSION, REPLIES),
        ("3", ""),
        (WORDS, ""),
        (f"{WORDS} +nuova_partita", ""),
        (f"{WORDS} +nuova_partita cat", ""),
        (f"{GAME} +stampa_filtrate", "Dog a-_ cat cot"),
        (f"{GAME} CAT at cats c+t çat cat", "not_exists " * 5 + "ok"),
        (f"{GAME} Dog cat", "/// 2 ok"),
        (f"{GAME} cot +nuova_partita Dog 1 cat", "+/+ 1 /// 1 ko"),
        (f"{GAME} +inserisci_inizio +inserisci_fine cat", "ok"),
        (f"{GAME} cot +inserisci_inizio dig +inserisci_fine dig", "+/+ 1 /// 1 ko"),
        ("1 a a +inserisci_inizio a b +inserisci_fine +nuova_partita b 01 +stampa_filtrate", "a b"),
    ],
)
def test_replies(items, expected):
    assert replies(stream(items)) == expected


@pytest.mark.parametrize("size", [1, 2, 3, 7, 1000])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("separator", ["\n", "\r\n", "\r", "\n\n", " \t\r\n  ", "\xa0\n"])
def test_however_it_is_saved_and_cut_up(separator, encoding, size):
    assert replies(SESSION.replace(" ", separator).encode(encoding), size) == REPLIES


def test_lines_between_games_get_one_notice():
    notices = []
    data = stream(f"{GAME} cat cot +stampa_filtrate new +nuova_partita cot 1 new")
    assert replies(data, notify=notices.append) == "ok not_exists"
    assert len(notices) == 1
    assert 'line 10: ignored "cot"' in notices[0]


@pytest.mark.parametrize("size", [1, 5, 1000])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
@pytest.mark.parametrize(
    ("items", "message"),
    [
        ("", "line 1: k, the word length, must be .* empty"),
        ("0 a", "line 1: k, .* from 1 to 2,000"),
        (" 2001", "line 2: k, .* from 1 to 2,000"),
        ("-3", "line 1: k,"),
        ("9" * 5000, "line 1: k,"),
        ("3 cat  cats", 'line 4: "cats" has 4 symbols, but k is 3'),
        ("3 cat a b", 'line 3: "a" has 1 symbol'),
        ("3 cat c.t", 'line 3: "c.t" has the symbol "."'),
        ("3 cat c+t", r'line 3: "c\+t" has the symbol "\+"'),
        ("3 cat çat", 'line 3: "çat" has the symbol "ç"'),
        ("3 c\x1bt", r'line 2: "c\\x1bt"'),
        (f"{WORDS} +start", 'line 6: unknown command ".start"'),
        (f"{WORDS} +nuova_partita cut 2", 'line 7: the reference "cut" is not in the dictionary'),
        (f"{WORDS} +nuova_partita cat 0", "line 8: n, the number of guesses,"),
        (f"{WORDS} +nuova_partita cat cot", 'line 8: n, .* not "cot"'),
        (f"{GAME} +inserisci_inizio cut cuts", 'line 11: "cuts" has 4'),
        (f"{GAME} +inserisci_inizio cut", "line 9: this insert block is not closed"),
        (f"{GAME} +inserisci_inizio +stampa_filtrate", "line 9: .* before line 10"),
        (f"{GAME} +inserisci_inizio +fine", "line 10: unknown command"),
        (f"{GAME} +inserisci_fine", "line 9: .inserisci_fine has no"),
    ],
    ids=lambda value: value[-25:] if isinstance(value, str) else None,
)
def test_errors_name_the_line(items, message, line_end, size):
    with pytest.raises(PuzzlegenError, match=message):
        replies(stream(items).replace(b"\n", line_end), size)


def test_a_line_at_the_limit_and_past_it():
    assert replies(stream(f"{GAME} {'x' * 1_000_000}"), size=10**7) == "not_exists"
    with pytest.raises(PuzzlegenError, match="line 9: the line is over the limit"):
        replies(stream(f"{GAME} {'x' * 1_000_001}"), size=10**7)


def test_an_endless_line_is_refused():
    with pytest.raises(PuzzlegenError, match="line 2: the line is over the limit"):
        list(check_stream(itertools.chain([b"3\n"], itertools.repeat(b"x" * 4096))))


def test_a_reply_comes_before_the_next_chunk_is_read():
    chunks = iter([stream(f"{GAME} cot"), b"cat\n"])
    assert next(check_stream(chunks)) == b"+/+\n1\n"
    assert list(chunks) == [b"cat\n"]
