"""Whatever a saved file or a manifest holds, it gives a result or a PuzzlegenError."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import puzzlegen
from puzzlegen import PuzzlegenError
from puzzlegen.context import Context
from puzzlegen.kinds import JOBS, KINDS, kind_named
from puzzlegen.publishing.book.manifest import ListKeys, Manifest, SectionKeys
from puzzlegen.publishing.book.project import BookProject
from puzzlegen.publishing.jobs import job_named
from tests.test_every_kind import CHOICES, WORDS, make

ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 10**30, 10**400, 0.5, float("inf"), float("nan")),
    *("", " ", "A", "AB", "ß", "İİ", "a b", "_", "__", "12", "\0", "\n", "\ud83d", "😀", "שלום"),
    *("e" + "\u0301" * 50, "W" * 50, "x" * 600, "<b>{0}%s", "easy", "el", "words.txt", ".", "~x"),
    *([], [[]], [""], [0], [-1], [99], [0, 0], ["A"], [None], {}, [{}], {"a": 1}),
]
FORMATS = ["txt", "json", "pdf", "svg", "html", "ipuz", "puz"]

# Each example prints pages, and there are many kinds.
fewer = settings(max_examples=settings().max_examples // 3)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    (folder / "words.txt").write_text("".join(f"{w}: {c}\n" for w, c in WORDS.items()))
    return folder


@cache
def saved(kind):
    return make(kind, names=["Pupil One"]).to_bytes("json")


def places(value, path=()):
    """Each container and key, with its path less the indexes."""
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        own = (*path, key if isinstance(key, str) else "*")
        yield own, value, key
        yield from places(value[key], own)


def near(value, random):
    """What a slip of the hand would make of it."""
    if type(value) is int:
        return value + random.choice([-1, 1, 5])
    if isinstance(value, str | list) and value:
        cut = random.randrange(len(value))
        return random.choice([value[:cut], value[cut:], value[::-1], value + value[cut:]])
    return not value


def damage(content, random):
    """Every field is as likely as another, however many letters and cells there are."""
    found = list(places(content))
    field = random.choice(sorted({path for path, *_ in found}))
    _, holder, key = random.choice([place for place in found if place[0] == field])
    _, other, other_key = random.choice(found)
    edits = [near(holder[key], random), random.choice(ODD_VALUES), other[other_key]]
    if random.randrange(6):
        holder[key] = deepcopy(random.choice(edits))
    else:
        del holder[key]


@pytest.mark.parametrize("kind", JOBS)
@fewer
@given(random=st.randoms(use_true_random=True))
def test_any_saved_file(kind, folder, random):
    content = json.loads(saved(kind))
    for _ in range(random.choice([1, 1, 2])):
        damage(content, random)
    (folder / "saved.json").write_text(json.dumps(content))
    with suppress(PuzzlegenError):
        printout = puzzlegen.load(folder / "saved.json")
        for format in FORMATS:
            with suppress(PuzzlegenError):
                assert printout.to_bytes(format, lowercase=random.random() < 0.5)


def toml(value):
    if isinstance(value, dict):
        return f"{{{', '.join(f'{toml(key)} = {toml(each)}' for key, each in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml, value))}]"
    if isinstance(value, float):
        return str(value)
    return "2025-03-01" if value is None else json.dumps(value, ensure_ascii=False)


@pytest.mark.parametrize("kind", KINDS)
@fewer
@given(random=st.randoms(use_true_random=True))
def test_any_manifest(kind, folder, random):
    words = {"words": "words.txt"} if job_named(kind).takes_list else {"count": 1}
    section = {"title": "Part", "kind": kind, **words, **CHOICES.get(kind, {})}
    book = {"title": "Book", "seed": 1, "section": [section]}
    for _ in range(random.choice([1, 1, 2])):
        model = random.choice([Manifest, SectionKeys, ListKeys, *[kind_named(kind).options] * 2])
        table = book if model is Manifest else section
        table[random.choice(list(model.model_fields))] = random.choice(ODD_VALUES)
    text = "".join(f"{key} = {toml(value)}\n" for key, value in book.items())
    (folder / "book.toml").write_text(text, encoding="utf-8", errors="backslashreplace")
    with suppress(PuzzlegenError):
        project = BookProject.read(folder / "book.toml", print)
        assert project.make(Context()).interior.startswith(b"%PDF")


PIECES = [*"{}[]\",:=.\\'#\n ", "a", "1", "\\ud83d", '"format"', '"""', "[[section]]", "title"]


@given(st.binary(max_size=40) | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode))
def test_any_bytes_are_refused_by_name(folder, data):
    (path := folder / "odd").write_bytes(data)
    for read in (puzzlegen.load, lambda path: BookProject.read(path, print)):
        with pytest.raises(PuzzlegenError, match="odd"):
            read(path)
