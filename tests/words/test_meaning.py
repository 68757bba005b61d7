"""The list arrives as it was meant: flags, languages, forms, markup, and nothing lost unsaid."""

import pytest

from puzzlegen.errors import PuzzlegenError
from puzzlegen.limits import LONGEST_CLUE, LONGEST_LINE
from puzzlegen.words import ReadOptions, Word, read_words
from puzzlegen.words.loading import checked, load_words

PETS = [("CAT", "Katze"), ("DOG", "Hund"), ("COW", "Kuh")]


@pytest.mark.parametrize(
    "marks", ["@", "---", "//", " ~ ", "#", " <-> ", "::", " * ", "%%", "*", "\t\t"]
)
def test_any_run_of_marks_on_every_line_is_a_separator(read, marks):
    assert read("\n".join(word + marks + clue for word, clue in PETS)).pairs == PETS


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("cat\n: Katze\n\ndog\n: Hund\n\ncow\n: Kuh", {}),
        ("cat:Katze:easy\ndog:Hund:easy\ncow:Kuh:hard", {}),
        ("cat:Katze;dog:Hund;cow:Kuh", {}),
        ("# for Friday\n#Unit 2\ncat=Katze\ndog=Hund\ncow=Kuh", {}),
        ("cat\nKatze\ndog\nHund\ncow\nKuh", {"read": "clues"}),
        ("cat-Katze\ndog-Hund\ncow-Kuh", {"read": "clues"}),
        ("one two\ncat\nKatze\ndog\nHund\ncow\nKuh", {"read": "clues", "header": True}),
        ("left = right\ncat = Katze\ndog = Hund\ncow = Kuh", {"header": True}),
        ("left,right\ncat,Katze\ndog,Hund\ncow,Kuh", {"header": True}),
    ],
)
def test_other_shapes(read, content, options):
    assert read(content, **options).pairs == PETS


@pytest.mark.parametrize(
    "entry",
    [
        "{}\n- {}",
        "## {}\n{}",
        "### {}\n\n{}\n",
        "**{}** {}",
        "{}-{}",
        "{}. {}",
        "{} [ˈæ] {}",
        "- [{}](#a): {}",
    ],
)
def test_glossaries(read, entry):
    pairs = [("atom", "The least bit of matter."), ("sea level", "Where the land begins.")]
    pairs += [("ion", "An atom with a charge."), ("gas", "Neither solid nor liquid.")]
    text = "# Science\n\n" + "\n".join(entry.format(*pair) for pair in pairs)
    assert read(text).pairs == [(word.upper(), clue) for word, clue in pairs]


def test_a_labelled_entry_may_lack_a_field(read):
    text = "Word: cat\nClue: Katze\nUse: A cat purrs.\nWord: dog\nClue: Hund\nWord: cow\nClue: Kuh"
    assert read(text).pairs == PETS


def test_headings_over_entries_are_no_glossary(read):
    text = "# Pets\nWe met these today.\n- cat\n- dog\n# Birds\nAll of them fly.\n- owl\n- jay"
    assert read(text).answers == "CAT DOG OWL JAY"
    assert read("# Pets\nCat: A small pet.\n# Birds\nOwl: A night bird.").answers == "CAT OWL"
    assert read("# Pets\nCat A small pet.\n# Birds\nOwl A night bird.").answers == "CAT OWL"


@pytest.mark.parametrize("entry", ["{},{}", "{};{}", "{}\n{}", "{}\n{}\n"])
def test_english_words_beside_foreign_ones_are_translations(read, entry):
    pairs = {"CAT": "Katze", "COW": "Kuh", "BEAR": "Bär", "OWL": "Eule", "GOAT": "Ziege"}
    text = "\n".join(entry.format(word.lower(), clue) for word, clue in pairs.items())
    assert dict(read(text).pairs) == pairs


def test_a_plain_list_is_never_paired_by_its_languages(read):
    text = "cat Katze cow Kuh dog Pferd owl Eule goat Ziege".replace(" ", "\n")
    assert read(text).answers == text.upper().replace("\n", " ")


def test_markdown_in_a_clue_becomes_plain_text(read):
    text = "cat: A *small* `pet` of [ours](https://example.org)\nsix: 1*2*3, or 2 * 3 * 1"
    assert read(text).pairs == [("CAT", "A small pet of ours"), ("SIX", "1*2*3, or 2 * 3 * 1")]


def test_the_suggested_language_is_that_of_the_answers(read):
    assert "--lang de" in read("Blüte: éclosion\nRebe: cépage\nErnte: récolte").said


def test_blocks_of_a_word_its_clue_and_an_example(read):
    result = read("ebb\nto flow back\nThe tide ebbed.\n\nwan\npale and weak\nA wan smile.")
    assert result.pairs == [("EBB", "to flow back"), ("WAN", "pale and weak")]


def test_allowing_phrases_changes_no_shape(read):
    pairs = [("CAT", "A small pet"), ("OWL", "A night bird")]
    assert read("cat\nA small pet\nowl\nA night bird", phrases=True).pairs == pairs
    assert read("cat A small pet\nowl A night bird", phrases=True).pairs == pairs
    assert read("cat dog owl hen", phrases=True).answers == "CAT DOG OWL HEN"
    assert read("cat dog owl hen", phrases=True, read="list").answers == "CATDOGOWLHEN"


def test_a_column_that_repeats_another_is_no_more_words(read):
    content = "cat,Katze,#N/A\ndog,Hund,cat\ncow,Kuh,dog"
    assert read(content, "a.csv").pairs == PETS


@pytest.mark.parametrize("options", [{"read": "clues"}, {"read": "table"}, {"answer_column": "1"}])
@pytest.mark.parametrize(
    ("content", "answers"),
    [
        ("Title: Its Name\nPlot: What happens in it\nHero: Who it is about", "TITLE PLOT HERO"),
        ("Answer,Reply\nBig,large\nSmall,tiny\nQuick,fast", "ANSWER BIG SMALL QUICK"),
        ("Week,7\nYear,365\nDay,24", "WEEK YEAR DAY"),
        ("Word,Clue\ncat,A pet\ndog,It barks", "CAT DOG"),
    ],
)
def test_a_flag_is_final(read, content, answers, options):
    assert read(content, **options).answers == answers


@pytest.mark.parametrize(
    ("content", "name", "with_header", "without"),
    [
        ("Word,Clue\ncat,A pet", "a.csv", "CAT", "WORD CAT"),
        ("dog,Barks\ncat,A pet", "a.csv", "CAT", "DOG CAT"),
        ("pets\ncat\ndog", "a.csv", "CAT DOG", "PETS CAT DOG"),
        ("pets\ncat\ndog", "a.txt", "CAT DOG", "PETS CAT DOG"),
        ("Pet Words\ncat\ndog", "a.txt", "CAT DOG", "PET WORDS CAT DOG"),
        ("Topic: Pets\ncat: A small pet\ndog: It barks", "a.txt", "CAT DOG", "TOPIC CAT DOG"),
        ("|dog|Barks|\n|-|-|\n|cat|A pet|", "a.md", "CAT", "DOG CAT"),
    ],
)
def test_the_first_row_can_be_settled(read, content, name, with_header, without):
    assert read(content, name, header=True).answers == with_header
    assert read(content, name, header=False).answers == without


def test_capitals_show_a_title_but_not_in_a_classic_list(read):
    assert read("Ropa\nFALDA\nGORRO\nBOTA", lang="es").answers == "FALDA GORRO BOTA"
    assert read("Ropa\nFALDA\nGORRO\nBOTA").answers == "ROPA FALDA GORRO BOTA"
    assert read("Falda\ngorro\nbota\nlazo", lang="es").answers == "FALDA GORRO BOTA LAZO"


@pytest.mark.parametrize(
    ("content", "lang", "answers"),
    [
        ("English,Deutsch\nkid,Kind\nhat,Hut", "de", "KIND HUT"),
        ("okno,das Fenster\nkot,die Katze", "de", "DASFENSTER DIEKATZE"),
        ("stół,Tisch\nkot,Katze\nser,Käse", "de", "TISCH KATZE KAESE"),
        ("dog,perro\ncat,gato", "es", "PERRO GATO"),
        ("perro,dog\ngato,cat", "en", "DOG CAT"),
        ("chien,un animal\nrose,une fleur", "fr", "CHIEN ROSE"),
        ("to run,courir\nto get up,se lever\nto eat,manger", None, "TORUN TOGETUP TOEAT"),
        ("B12,vitamin\nO2,gas\niron,a grey metal", None, "IRON"),
        ("rojo/a,red\nel/la guía,guide\nla mesa,table", "es", "ROJO ELGUIA LAMESA"),
    ],
)
def test_the_side_with_the_answers(read, content, lang, answers):
    assert read(content, "a.csv", lang=lang).answers == answers


@pytest.mark.parametrize(
    ("entry", "written"),
    [
        ("klein / winzig", "klein"),
        ("der Hof, Höfe", "der Hof"),
        ("auf/ stehen", "aufstehen"),
        ("auf|stehen", "aufstehen"),
        ("der/die Kranke", "der Kranke"),
    ],
)
def test_the_first_form_is_used_and_named(read, entry, written):
    result = read(f"{entry} - one\nHund - two", lang="de")
    assert result.words[0].written == written
    assert f'line 1: took "{written}" from "{entry}"' in result.said


@pytest.mark.parametrize(
    ("clue", "printed"),
    [
        ("A <b>sour</b> fruit<br>", "A sour fruit"),
        ("<div>Sour</div><div>and&nbsp;yellow &amp; cheap</div>", "Sour and yellow & cheap"),
        ("The <b> tag, if x<y and y>z, at AT&T", "The <b> tag, if x<y and y>z, at AT&T"),
        ("A Lemon is sour, as lemons are", "A _____ is sour, as _____s are"),
        ("It makes lemonade", "It makes lemonade"),
        ("Lemon", ""),
    ],
)
def test_a_clue_is_plain_text_without_its_answer(read, clue, printed):
    result = read(f"lemon\t{clue}\nlime\tA green fruit", "a.tsv")
    assert result.words[0].clue == printed
    assert ('"lemon"' in result.said) == (printed == "" or "_" in printed)


def test_accents_may_have_their_own_cells(read):
    assert read("élève\ncœur", lang="fr", keep_accents=True).answers == "ÉLÈVE COEUR"
    assert read("Größe", lang="de", keep_accents=True).answers == "GRÖẞE"
    assert "(--keep-accents allows it)" in read("cat\nčaj").said
    assert read("cat\nčaj\nчай", keep_accents=True).answers == "CAT ČAJ"


@pytest.mark.parametrize(
    ("lang", "text", "answer", "article"),
    [
        ("fr", "l’élève", "ELEVE", "l’"),
        ("de", "Das Mädchen", "MAEDCHEN", "Das "),
        (None, "to give up", "GIVEUP", "to "),
        (None, "der Hund", "HUND", "der "),
        ("en", "theatre", "THEATRE", ""),
        ("fr", "les", "LES", ""),
    ],
)
def test_an_article_may_stay_out_of_the_cells(read, lang, text, answer, article):
    [word] = read(text, lang=lang, drop_articles=True).words
    assert (word.answer, word.article, word.written) == (answer, article, text)


def test_digits(read):
    assert "(--digits allows it)" in read("cat\nCO2").said
    assert read("CO2: A gas\nH₂O: Water", digits=True).answers == "CO2 H2O"


def test_an_unexpected_encoding_is_named_and_can_be_overridden(read):
    result = read("bed - łóżko\nbook - książka\n".encode("cp1250"))
    assert result.pairs == [("BED", "łóżko"), ("BOOK", "książka")]
    assert "cp1250; if accents look wrong" in result.said
    assert read("tea: thé".encode("cp850"), encoding="cp850").pairs == [("TEA", "thé")]


@pytest.mark.parametrize(
    ("content", "options", "said"),
    [
        ("cat\ndog\nr2d2\ncat", {"max_words": 2}, "2 later words"),
        ("Word,Clue,Level\ncat,A pet,easy\n,,hard", {}, 'line 3: ignored "hard"'),
        ("|Word|Clue|\n|-|-|\n|cat|A pet|\n\nowl", {}, "1 line of text around the entries"),
        ("Word,Clue\ncat,A pet\nWord,Clue\ndog,Barks", {}, '"Word Clue" (line 3)'),
    ],
)
def test_nothing_is_left_out_unsaid(read, content, options, said):
    assert said in read(content, **options).said


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (lambda: "cat\n" + "x" * (LONGEST_LINE + 1), "line 2 is over the limit of 200,000"),
        (lambda: f"cat: {'a' * (LONGEST_CLUE + 1)}", "line 1: the clue .* limit of 10,000"),
        (lambda: "cat: a" + "\u0323\u0301" * 50_000, "the clue .* limit of 10,000"),
    ],
)
def test_limits(read, content, complaint):
    with pytest.raises(PuzzlegenError, match=complaint):
        read(content())


def test_a_path_may_be_a_string(tmp_path):
    (tmp_path / "a.txt").write_text("cat")
    assert read_words(str(tmp_path / "a.txt"), ReadOptions(), print) == [Word("CAT")]


def test_values_meet_the_same_rules_with_no_guessing():
    said = []
    pairs = ["Spelling Words", ("word", "clue"), ["ten", 10], "r2d2", ("owl", None), ""]
    assert load_words(pairs, ReadOptions(), said.append) == [
        Word("SPELLINGWORDS", "", "SPELLING WORDS"),
        Word("WORD", "clue"),
        Word("TEN", "10"),
        Word("OWL"),
    ]
    assert said == ['the list, item 4: ignored "r2d2": "2" is not a letter (--digits allows it).']
    with pytest.raises(PuzzlegenError, match="neither a word nor a pair"):
        load_words(["cat", ("a", "b", "c")], ReadOptions(), print)


def test_entries_come_as_they_are_with_their_problems():
    found = checked([("cat", "A pet"), ("owl", "An owl"), ("x", "One letter")], ReadOptions())
    assert [(each.problem, each.ignored, each.word) for each in found] == [
        ("", False, Word("CAT", "A pet")),
        ('blanked "owl" in its own clue', False, Word("OWL", "An _____")),
        ("it is too short, with only one letter", True, None),
    ]
