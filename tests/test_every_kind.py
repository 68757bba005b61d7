"""What holds for every kind of puzzle. A new kind is covered as soon as it is listed."""

import io
import json
import pickle
import re
import zipfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from xml.etree import ElementTree

import pytest

import puzzlegen
from puzzlegen.context import Context
from puzzlegen.kinds import KINDS, kind_named
from puzzlegen.phrases import SHARED, phrasebook
from puzzlegen.publishing.book import making
from puzzlegen.publishing.book.project import BookProject
from puzzlegen.publishing.jobs import job_named
from puzzlegen.publishing.workers import Workers
from puzzlegen.source import Source
from puzzlegen.words.languages import language_codes
from tests.samples import EXAMPLES, QUICK, check_margins, drawn_pages, page_texts

MARKUP = 'x<y AT&T <img src="a.png"/> {0} (\\) </script>'
WORDS = {
    "kitten": MARKUP,
    "planet": "It circles a star",
    "garden": "Flowers grow here",
    "silver": "A grey metal",
    "window": "Glass in a wall",
    "pencil": "You write with it",
    "castle": "A home with towers",
    "orange": "A juicy fruit",
    "button": "It fastens a coat",
    "winter": "The cold season",
}
CHOICES = {"crossword": {"effort": QUICK, "clues": "written"}, "match": {"pattern": "awl"}}
CHOICES["wordsearch"] = {"difficulty": "easy", "clues": "written"}
CHOICES["sort"] = {"focus": "e,t"}
CHOICES["cloze"] = {"passage": str(EXAMPLES / "passage.txt")}

pytestmark = pytest.mark.parametrize("kind", KINDS)


def make(kind, **options):
    words = WORDS if job_named(kind).takes_list else None
    return puzzlegen.make(kind, words, **{"seed": 1} | CHOICES.get(kind, {}) | options)


@cache
def sheet(kind):
    return make(kind)


@cache
def class_set(kind):
    return make(kind, names=["Pupil One", "Pupil Two", "Pupil Żółć"])


@pytest.fixture(scope="module")
def workers():
    with Workers(2) as workers:
        yield workers


def test_a_printout_can_be_pickled(kind):
    data = sheet(kind).to_bytes("pdf")
    assert pickle.loads(pickle.dumps(sheet(kind))).to_bytes("pdf") == data


def test_worker_processes_make_the_same_book(kind, workers, tmp_path, monkeypatch):
    monkeypatch.setattr(making, "_WORTH_WORKERS", 0)
    (tmp_path / "words.json").write_text(json.dumps(WORDS))
    keys = CHOICES.get(kind, {}) | {"kind": kind, "count": 1, "title": "Part"}
    keys |= {"words": "words.json"} if job_named(kind).takes_list else {}
    section = "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
    (path := tmp_path / "book.toml").write_text('title = "B"\n' + f"[[section]]\n{section}" * 2)
    project = BookProject.read(path, print, seed=1)
    here = project.make(Context())
    assert here.interior  # so that the fonts are loaded
    assert project.make(Context(run=workers.run)).text() == here.text()


def answers_of(kind, puzzles):
    """An answer may be a whole line."""
    answers = " ".join(x for puzzle in puzzles for x in kind_named(kind).answers(puzzle))
    return set(re.findall(r"[^\W\d]+", answers.upper()))


def readable(pages):
    """The letters of every row and column of type, in capitals: a grid's words are among them."""
    lines = defaultdict(list)
    for number, page in enumerate(pages):
        for char in sorted(page.chars, key=lambda char: (round(char["top"]), char["x0"])):
            if char["text"].isalpha():
                lines[number, "row", round(char["top"])].append(char["text"])
                middle = round((char["x0"] + char["x1"]) / 2, 1)
                for nearby in (middle - 0.1, middle, middle + 0.1):
                    lines[number, round(char["size"]), round(nearby, 1)].append(char["text"])
    return " ".join(map("".join, lines.values())).upper()


@pytest.mark.parametrize("format", ["txt", "json", "pdf", "svg", "docx"])
def test_the_same_seed_gives_the_same_bytes_from_any_thread(kind, format):
    with ThreadPoolExecutor() as threads:
        again = threads.submit(lambda: make(kind).to_bytes(format)).result()
    assert again == sheet(kind).to_bytes(format)


@pytest.mark.parametrize("made", [sheet, class_set])
def test_saving_and_printing_again_loses_nothing(kind, made, tmp_path):
    made(kind).save(tmp_path / "saved.json")
    loaded = puzzlegen.load(tmp_path / "saved.json")
    assert not loaded.notices and loaded.puzzles == made(kind).puzzles
    for format in ("txt", "json", "pdf"):
        assert loaded.to_bytes(format) == made(kind).to_bytes(format)


@pytest.mark.parametrize("made", [sheet, class_set])
def test_the_key_shows_every_answer_and_the_sheet_gives_none_away(kind, made, tmp_path):
    made(kind).save(tmp_path / "sheets.pdf", key=tmp_path / "keys.pdf")
    answers = answers_of(kind, made(kind).puzzles)
    on_keys = readable(drawn_pages(tmp_path / "keys.pdf"))
    assert answers and not {answer for answer in answers if answer not in on_keys}
    if not kind_named(kind).shows_words:
        for puzzle_sheet in page_texts(made(kind).to_bytes("pdf", no_key=True))[:1]:
            first = made(kind).puzzles[:1]
            assert answers_of(kind, first).isdisjoint(re.findall(r"\w+", puzzle_sheet.upper()))


def test_users_text_stays_text(kind):
    looks = {"title": MARKUP, "instructions": f"Do {MARKUP}", "no_key": True}
    assert " ".join(page_texts(sheet(kind).to_bytes("pdf", **looks))[0].split()).count(MARKUP) >= 2
    assert sheet(kind).to_bytes("txt", **looks).decode().count(MARKUP) >= 2
    picture = ElementTree.fromstring(sheet(kind).to_bytes("svg", **looks))
    assert MARKUP in picture.itertext()


def test_a_word_file_has_the_sheet_as_text_and_its_key_on_another_page(kind):
    data = sheet(kind).to_bytes("docx", title=MARKUP)
    body = ElementTree.fromstring(zipfile.ZipFile(io.BytesIO(data)).read("word/document.xml"))[0]
    breaks = [n for n, each in enumerate(body) if each.find(".//{*}pageBreakBefore") is not None]
    on_sheet, on_key = (
        "".join(y for x in part for y in x.itertext())
        for part in (body[: breaks[-1]], body[breaks[-1] :])
    )
    assert MARKUP in on_sheet and "Solutions" in on_key and "Solutions" not in on_sheet
    letters = set("".join(answers_of(kind, sheet(kind).puzzles)))
    assert letters <= set(on_key.upper())


def test_a_class_set_has_a_named_sheet_for_each_pupil(kind):
    saved = json.loads(class_set(kind).to_bytes("json"))["puzzles"]
    pages = page_texts(class_set(kind).to_bytes("pdf", no_key=True))
    codes = {puzzle["name"]: puzzle["code"] for puzzle in saved}
    assert len(set(codes.values())) == len(codes) == 3
    for name, code in codes.items():
        own = [page for page in pages if code in page]
        assert own and name in own[0]
        assert not any(other in page for other in codes.keys() - {name} for page in own)


def test_it_is_a_section_of_a_book_whose_solutions_show_every_answer(kind, tmp_path):
    (tmp_path / "words.txt").write_text("".join(f"{w}: {c}\n" for w, c in WORDS.items()))
    sheet(kind).save(tmp_path / "saved.json")
    source = {"words": "words.txt", "pick": 9} if job_named(kind).takes_list else {}
    section = {"title": "Part", "kind": kind, "count": 2, "saved": "saved.json"}
    keys = section | source | CHOICES.get(kind, {})
    lines = [f"{key} = {json.dumps(value)}" for key, value in keys.items()]
    (tmp_path / "book.toml").write_text(
        "\n".join(['title = "Book"\nseed = 1\n[[section]]', *lines])
    )
    project = BookProject.read(tmp_path / "book.toml", print)
    (chapter,) = (edition := project.make(Context())).book.chapters
    assert len(chapter.puzzles) == len(sheet(kind).puzzles) + 2
    pdf = edition.interior
    texts = page_texts(pdf)
    first = min(n for n, text in enumerate(texts) if "Puzzle on page" in text)
    solutions = readable(drawn_pages(pdf)[first:])
    answers = answers_of(kind, [each.puzzle for each in chapter.puzzles])
    assert not {answer for answer in answers if answer not in solutions}
    kept = Source("kept.json", edition.kept.to_json())
    again = BookProject.read(tmp_path / "book.toml", print, kept=kept, seed=2).make(Context())
    assert again.making[0] == "kept 2 puzzles, and made none" and again.interior == pdf


def test_every_language_has_its_phrases(kind):
    def placeholders(phrases):
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in phrases.items()}

    for book in (phrasebook(kind_named(kind).folder), phrasebook(SHARED)):
        assert sorted(book) == sorted(phrasebook(SHARED)) and set(book) <= set(language_codes())
        assert all(placeholders(each) == placeholders(book["en"]) for each in book.values())


@pytest.mark.parametrize("code", ["de", "el", "fr", "ru", "uk"])  # uk has no phrases of its own
def test_it_prints_in_other_languages(kind, code):
    pdf = sheet(kind).to_bytes("pdf", sheet_lang=code, no_key=True)
    assert phrasebook(SHARED).get(code, phrasebook(SHARED)["en"])["date"] in page_texts(pdf)[0]
    if code in ("de", "el"):  # the longest words
        check_margins(pdf)
