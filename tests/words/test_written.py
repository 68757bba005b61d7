"""A word keeps what the teacher wrote."""

import pytest

from puzzlegen.words import ReadOptions
from puzzlegen.words.loading import load_words


def written(result):
    return [word.written for word in result.words]


@pytest.mark.parametrize(
    ("lines", "lang"),
    [
        ("its|it's|were|we're|a|I", None),
        ("ou|où", "fr"),
        ("sí|si|¿Cómo estás?|Sí, por favor", "es"),
        ("essen|das Essen|der See|die See|Maße|Masse", "de"),
        ("Mr. Fox|Salt & pepper|Yes, please|NATO|U.S.A.", None),
        ("cat|Café|naïve|dog|owl", None),
        ("м'яч|їжак", "uk"),
    ],
)
def test_only_what_is_written_alike_is_a_duplicate(read, lines, lang):
    lines = lines.split("|")
    result = read("\n".join([*lines, lines[0].upper()]), phrases=True, lang=lang)
    assert written(result) == lines
    assert result.said.count("ignored") == result.said.count("duplicate") == 1


def test_marks_get_no_cells(read):
    words = read("¿Cómo estás?\nSr. Zorro\nsal & pimienta", phrases=True, lang="es").words
    assert [(word.answer, word.phrase) for word in words] == [
        ("COMOESTAS", "COMO ESTAS"),
        ("SRZORRO", "SR ZORRO"),
        ("SALPIMIENTA", "SAL PIMIENTA"),
    ]


def test_a_capital_makes_another_word_if_the_clues_differ(read):
    assert written(read("essen: to eat\nEssen: food", lang="de")) == ["essen", "Essen"]


@pytest.mark.parametrize("form", ["{}", "{} - a clue", "{}\ta clue"])
@pytest.mark.parametrize(
    ("entry", "word", "note"),
    [
        ("la mer (f)", "la mer", "f"),
        ("warten auf (+ Akk.)", "warten auf", "+ Akk."),
        ("die Tür, -en", "die Tür", "-en"),
        ("les gens m.", "les gens", "m."),
        ("ice cream (3,5)", "ice cream", ""),
    ],
)
def test_a_note_is_kept_beside_its_word(read, form, entry, word, note):
    first = read(f"{form.format(entry)}\n{form.format('der Hund')}", phrases=True).words[0]
    assert (first.written, first.note, first.clue) == (word, note, "a clue" * (form != "{}"))


def test_a_translation_may_be_spelt_like_its_word(read):
    text = "le bus - bus\ntaxi - taxi\nle chien - dog"
    words = read(text, lang="fr", drop_articles=True).words
    assert [word.clue for word in words] == ["bus", "taxi", "dog"]
    assert not any(word.clue for word in read("chat:chat\nchien:chien\nrat:rat", lang="fr").words)


def test_invisible_marks_cost_no_word(read):
    assert read("\u202acat\u202c\nd\u200cog") == read("cat\ndog")


@pytest.mark.parametrize("phrases", [False, True])
def test_brackets_mark_letters(read, phrases):
    words = read("ba[dge]\n[kn]ee\nc[a]k[e]", phrases=phrases).words
    assert [(word.written, word.marked) for word in words] == [
        ("badge", (2, 3, 4)),
        ("knee", (0, 1)),
        ("cake", (1, 3)),
    ]


def test_a_focus_marks_every_word_that_has_it(read):
    result = read("Knee\nunknown\nbadge\ncake\ncat", focus="kn-,dge,a-e,ph")
    assert [word.marked for word in result.words] == [(0, 1), (), (2, 3, 4), (1, 3), ()]
    assert result.messages == ['No word has "ph" (--focus).']


@pytest.mark.parametrize("form", ["{} {}", "{1} {0}", "{},{}", "{} - {}", "{1} {0}: an animal"])
def test_an_emoji_is_the_words_picture(read, form):
    pairs = [("cat", "🐱"), ("owl", "🦉"), ("sun", "☀️")]
    words = read("\n".join(form.format(*pair) for pair in pairs), "a.csv").words
    assert [(word.written, word.picture) for word in words] == pairs


def test_a_word_passes_through_again_whole(read):
    text = "word,clue,sentence,picture,group\nba[dge] (n.),A pin,I wear a badge.,📛,Week 1"
    [word] = read(text, "a.csv").words
    [again] = load_words([word], ReadOptions(), print)
    assert vars(again) == vars(word)


def test_an_empty_cell_from_pandas_is_no_clue():
    assert load_words([("cat", float("nan"))], ReadOptions(), print)[0].clue == ""
