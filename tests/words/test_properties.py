"""Any input gives words or a clear error, and a list reads back from every shape.

For a long run: PUZZLEGEN_EXAMPLES=20000 pytest tests/words/test_properties.py
"""

import csv
import io
import json
import os
from contextlib import suppress

import openpyxl
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlegen.errors import PuzzlegenError
from puzzlegen.source import Source
from puzzlegen.words import Level, ReadOptions, english
from puzzlegen.words.loading import checked, load_words, reading_of
from puzzlegen.words.pools import parse_answers, parse_dictionary
from puzzlegen.words.taking.typed import TypedList

seeded = settings(max_examples=int(os.environ.get("PUZZLEGEN_EXAMPLES", 150)))
SCRAPS = st.sampled_from(
    [
        *["cat", "dog", "A pet", "Word", "clue", "Week 1", "1.", "é", "\\ud800", "sep=", "der "],
        *"\n\n\n\n\t ,,;:|-=.\"'()[]{}*#?/@_ßİ\u0301²\x0c",
        *["---", " - ", "#separator:tab\n", '{"word":', '["cat",', "<b>", "</b>", "&#0;", "|-|\n"],
    ]
)
TEXTS = st.lists(SCRAPS, max_size=30).map("".join) | st.text(max_size=40)
NAMES = st.sampled_from(["a.txt", "a.txt", "a.csv", "a.json", "a.dic"])
OPTIONS = st.builds(
    ReadOptions,
    lang=st.sampled_from([None, None, "de", "el"]),
    read=st.sampled_from([None, None, None, "list", "table", "clues"]),
    answer_column=st.sampled_from([None, None, None, "2", "word"]),
    header=st.sampled_from([None, None, True, False]),
    **dict.fromkeys(["phrases", "keep_accents", "drop_articles", "digits"], st.booleans()),
)


def check(words):
    for word in words:
        assert word.answer.isalnum()
        assert word.answer == word.answer.upper()
        assert 0 < len(word.answer) == len(word.letters(lowercase=True)) < 16
        assert word.printed().isprintable()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


@seeded
@given(TEXTS.map(str.encode) | st.binary(max_size=40), NAMES, OPTIONS)
def test_any_file_gives_usable_words_or_a_clear_error(data, name, options):
    try:
        checked(reading_of(Source(name, data), options).items, options)
        check(load_words(Source(name, data), options, print))
    except PuzzlegenError as error:
        assert str(error).startswith(name)
    for parse in (parse_answers, parse_dictionary):
        with suppress(PuzzlegenError):
            parse(data, name, options.lang)


@seeded
@given(TEXTS, OPTIONS)
def test_anything_typed_gives_usable_words(text, options):
    typed = TypedList(options, print)
    for line in text.split("\n"):
        typed.add_line(line)
    check(typed.words)


@seeded
@given(st.integers(0, 10**6), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook_gives_words_or_a_clear_error(place, noise):
    place %= len(WORKBOOK)
    with suppress(PuzzlegenError):
        data = WORKBOOK[:place] + noise + WORKBOOK[place + len(noise) :]
        check(load_words(Source("a.xlsx", data), ReadOptions(), print))


def delimited(delimiter, *header):
    def write(pairs):
        csv.writer(text := io.StringIO(), delimiter=delimiter).writerows([*header, *pairs])
        return text.getvalue().encode()

    return write


def lines(form, top=""):
    def write(pairs):
        texts = (form.format(word, clue, n=n) for n, (word, clue) in enumerate(pairs, 1))
        return (top + "\n".join(texts)).encode()

    return write


WORKBOOK = workbook([("cat", "A pet"), ("owl", "A bird")])
SHAPES = [
    *(("a.txt", lines(f"{{}}{marks}{{}}")) for marks in [": ", " - ", "\t", "=", " | ", "@", "\n"]),
    ("a.txt", lines("{n}. {} – {}", "Week 3\n\n")),
    ("a.txt", lines("{1}\t{0}")),
    ("a.txt", lines("{} {}")),
    ("a.txt", lines("{}\n: {}\n")),
    ("a.txt", lines("Word: {}\nClue: {}\n")),
    ("a.txt", delimited(";")),
    ("a.md", lines("| {} | {} |", "| Word | Clue |\n|---|---|\n")),
    ("a.csv", delimited(",")),
    ("a.csv", delimited(";", ("Word", "Clue"))),
    ("a.json", lambda pairs: json.dumps(dict(pairs)).encode()),
    ("a.json", lambda pairs: json.dumps([{"clue": c, "word": w} for w, c in pairs]).encode()),
    ("a.xlsx", workbook),
]
COMMON = [word.lower() for word in english().words(level=Level.EVERYDAY) if 3 < len(word) < 12]
SCHOOL = ["name", "date", "word", "list", "clue", "answer", "week", "title", "term", "solution"]
ANSWERS = st.sampled_from(COMMON) | st.sampled_from(SCHOOL)
CLUES = st.builds(
    "{} of a{}{}".format,
    st.sampled_from(["One bit", "The end", "A lot"]),
    st.sampled_from([" big", " big, fat", ' "big"', " big (fat)", " far-off", " 1:2", " so; odd"]),
    st.sampled_from([" cat", " hen.", " ___ ox", " pig?", " éa"]),
)


@seeded
@given(
    st.dictionaries(ANSWERS, CLUES, min_size=3, max_size=12),
    st.sampled_from([str.lower, str.title, str.upper]),
    st.sampled_from(SHAPES),
)
def test_a_list_with_clues_reads_back_from_every_shape(entries, case, shape):
    pairs = [(case(word), f"{clue} {n}") for n, (word, clue) in enumerate(entries.items())]
    name, write = shape
    words = load_words(Source(name, write(pairs)), ReadOptions(), print)
    assert [(word.written, word.clue) for word in words] == pairs
