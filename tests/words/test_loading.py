"""Ready lists, suggested meanings, image files and the system's dictionary."""

import base64
import io
import subprocess
import sys

import pytest
from PIL import Image

import puzzlegen
from puzzlegen.errors import PuzzlegenError
from puzzlegen.options.declaring import parse
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.source import Source
from puzzlegen.words import ReadOptions, read_words, sources
from puzzlegen.words.glossary import meaning
from puzzlegen.words.passages import lines_of
from puzzlegen.words.ready import ready_list


def test_suggestions_fill_only_what_is_lacking(read):
    result = read("word,clue\ncat,Our class pet\ndog,\nzzyzx,", "a.csv", suggest=True, lang="en")
    cat, dog, unknown = result.words
    assert (cat.clue, cat.sentence) == ("Our class pet", meaning("cat").sentence)
    assert (dog.clue, dog.sentence) == meaning("dog")
    assert [word.suggested for word in result.words] == [("sentence",), ("clue", "sentence"), ()]
    assert not unknown.clue and result.said.count("zzyzx") == 1


@pytest.mark.parametrize(
    ("text", "lang"),
    [("pain\nchat\nchien\ncoin", None), ("pain\nchat", "fr"), ("coin - corner\nchat - cat", None)],
)
def test_a_french_list_gets_no_english_meanings(read, text, lang):
    assert not any(word.suggested for word in read(text, suggest=True, lang=lang).words)


def test_a_list_that_asks_for_none_loads_no_glossary():
    script = (
        "import sys, puzzlegen; puzzlegen.parse('cat dog');"
        "print({'puzzlegen.words.glossary', 'puzzlegen.words.images'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"


def test_a_theme_has_clues_unless_they_are_declined_and_pictures_if_asked():
    def farm(**options):
        return read_words("list:farm", ReadOptions(max_words=None, **options), print)

    rows = ready_list("farm").rows
    assert [word.written for word in farm()] == [row.written for row in rows]
    assert all(word.clue and not word.picture for word in farm())
    assert not any(word.clue for word in farm(suggest=False))
    assert [word.picture for word in farm(pictures=True)] == [row.picture for row in rows]


def test_a_ready_list_is_taken_by_the_api():
    assert puzzlegen.make("scramble", "list:farm", seed=1).puzzles
    with pytest.raises(PuzzlegenError, match="no ready list"):
        puzzlegen.make("scramble", "list:no-such-list")


def test_only_images_under_the_lists_folder_are_read_and_they_are_scaled_down(tmp_path):
    (pictures := tmp_path / "week" / "art").mkdir(parents=True)
    for path in (pictures / "cat.png", tmp_path / "private.png"):
        Image.new("RGBA", (1024, 512)).save(path)
    (pictures / "bad.png").write_text("no image")
    names = ["art\\cat.png", "../private.png", tmp_path / "private.png", "no.png", "art/bad.png"]
    text = "".join(f"{word},{name}\n" for word, name in zip(ANIMALS, names, strict=True))
    (path := tmp_path / "week" / "a.csv").write_text(text)
    said = []
    cat, *others = read_words(path, ReadOptions(), said.append)
    image = Image.open(io.BytesIO(base64.b64decode(cat.picture.partition(",")[2])))
    assert (image.format, image.size, image.getpixel((0, 0))) == ("JPEG", (256, 128), (255,) * 3)
    assert [word.picture for word in others] == [""] * 4
    assert [each.code for each in said].count("no-image") == 4
    assert not any(word.picture for word in puzzlegen.parse(text, str(path)))


ANIMALS = ["cat", "dog", "hen", "owl", "ant"]


def test_parse_reads_text_or_bytes_and_never_a_path(tmp_path):
    (tmp_path / "cat").write_text("dog")
    assert puzzlegen.parse("cat")[0].written == "cat"
    said = []
    words = puzzlegen.parse("Hund;dog\nKuh;cow".encode("utf-16"), "a.csv", notify=said.append)
    assert [(word.written, word.clue) for word in words] == [("Hund", "dog"), ("Kuh", "cow")]
    assert "answer_column" in said[0]
    assert puzzlegen.make("pairs", words, seed=1).puzzles
    with pytest.raises(PuzzlegenError, match='unknown key "dictionary"'):
        puzzlegen.parse("cat", dictionary="system")


def test_the_systems_dictionary_is_found_by_its_language(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "SYSTEM_FOLDER", tmp_path)
    (tmp_path / "ngerman").write_text("Bär\nHund\n", encoding="utf-8")
    assert "BAER" in parse(PuzzleOptions, {"dictionary": "system", "lang": "de"}).known_words()
    with pytest.raises(PuzzlegenError, match=r"no French word list .*wfrench"):
        parse(PuzzleOptions, {"dictionary": "system", "lang": "fr"})


def test_a_passage_loses_its_control_characters():
    assert lines_of(
        Source("a.txt", b"Plants make their own food in their leaves.\x00\nBees fly.")
    ) == [
        "Plants make their own food in their leaves.",
        "Bees fly.",
    ]
