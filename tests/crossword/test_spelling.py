"""The cells follow the language's convention, and the words are printed as the list wrote them."""

import io
import json

import pypdf
import pytest

import puzzlegen

GERMAN = {"das Mädchen": "girl", "die Tür": "door", "der Käse": "cheese", "pH": "acidity"}


def pdf_text(document, **options):
    pages = pypdf.PdfReader(io.BytesIO(document.to_bytes("pdf", **options))).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def reopened(document, tmp_path, edit=lambda text: text):
    (tmp_path / "a.json").write_text(edit(document.to_bytes("json").decode()), encoding="utf-8")
    return puzzlegen.load(tmp_path / "a.json")


def test_the_bank_has_accents_and_case_in_every_format(tmp_path):
    made = puzzlegen.make("crossword", GERMAN, lang="de", clues="bank", seed=1)
    for document in (made, reopened(made, tmp_path)):
        assert "DAS MÄDCHEN" in pdf_text(document, no_key=True)
        assert "das Mädchen" in pdf_text(document, no_key=True, lowercase=True)
        assert "DIE TÜR" in document.to_bytes("txt").decode()
        assert "DIE TÜR" in document.to_bytes("ipuz").decode()
        assert "die Tür" in document.to_bytes("svg", lowercase=True, no_key=True).decode()


def test_a_dropped_article_stands_with_the_clue_and_in_the_key(tmp_path):
    made = puzzlegen.make("crossword", GERMAN, lang="de", drop_articles=True, seed=1)
    assert '"answer": "MAEDCHEN"' in made.to_bytes("json").decode()
    document = reopened(made, tmp_path)
    assert "girl (das …)" in pdf_text(document, no_key=True)
    assert "Mädchen" not in pdf_text(document, no_key=True, lowercase=True)
    assert all(word in pdf_text(document, lowercase=True) for word in GERMAN)


@pytest.mark.parametrize("clues", ["anagram", "bank"])
def test_digits_and_accents_have_cells(tmp_path, clues):
    words = ["CO2", "H2O", "Größe", "Höhe", "Chor"]
    made = puzzlegen.make(
        "crossword", words, lang="de", digits=True, keep_accents=True, clues=clues, seed=1
    )
    document = reopened(made, tmp_path)
    assert not document.notices
    assert document.to_bytes("pdf") == made.to_bytes("pdf")
    assert all(word in pdf_text(document) for word in ("H2O", "GRÖẞE"))


def test_an_edited_answer_does_not_keep_its_old_spelling(tmp_path):
    made = puzzlegen.make("crossword", {"thé": "A drink"}, lang="fr", seed=1)
    assert '"written": "thé"' in made.to_bytes("json").decode()
    document = reopened(made, tmp_path, lambda text: text.replace('"THE"', '"EAU"'))
    assert "THÉ" not in pdf_text(document)
    assert "does not spell EAU" in " ".join(map(str, document.notices))


def test_pick_draws_from_the_first_max_words_and_says_so():
    words = ["tea", "eat", "ate", "seat", "east", "teas"]
    made = puzzlegen.make("crossword", words, pick=2, max_words=3, seed=1)
    assert "left out 3 more" in " ".join(map(str, made.notices))
    [puzzle] = json.loads(made.to_bytes("json"))["puzzles"]
    assert {entry["written"] for entry in puzzle["entries"]} <= set(words[:3])


def test_the_key_of_a_deduction_sheet(tmp_path):
    (answers := tmp_path / "a.txt").write_bytes("Crème\n".encode("cp850"))
    made = puzzlegen.make("wordle", answers=answers, lang="fr", encoding="cp850", seed=1)
    assert "CRÈME" in made.to_bytes("txt").decode()
    assert "Crème" in pdf_text(reopened(made, tmp_path), lowercase=True)
