"""Words with clues, in text lines and in tables."""

import json

import pytest

from puzzlegen.errors import PuzzlegenError
from puzzlegen.words import ReadOptions, read_words

ENTRIES = [
    ("cat", "A pet that purrs"),
    ("ice cream", "A cold treat, often in a cone"),
    ("x-ray", "It shows the bones"),
    ("owl", "A bird of the night"),
    ("tiger", "Striped hunter"),
    ("river", "Water on its way to the sea"),
]
PAIRS = [(word.upper(), clue) for word, clue in ENTRIES]


def lines(form, top=""):
    return top + "".join(
        form.format(n=n, word=word, WORD=word.upper(), Word=word.capitalize(), clue=clue) + "\n"
        for n, (word, clue) in enumerate(ENTRIES, 1)
    )


TEXT_FORMS = [
    "{word}: {clue}",
    "{word}:{clue}",
    "{Word} : {clue}",
    "{word} - {clue}",
    "{word}- {clue}",
    "{word} -- {clue}",
    "{word} – {clue}",
    "{word}—{clue}",
    "{word} = {clue}",
    "{word}={clue}",
    "{word} -> {clue}",
    "{word} → {clue}",
    "{word} | {clue}",
    "{word} / {clue}",
    "{word} n. {clue}",
    "{word} /wɜːd/ {clue}",
    "{word}|{clue}",
    "{word}\t{clue}",
    "{word}\t\t{clue}",
    "{word};{clue}",
    '{word},"{clue}"',
    "{word}, {clue}",
    "{word} ..... {clue}",
    "{word:14}{clue}",
    "{word} {clue}",
    "{WORD} {clue}",
    "{word} ({clue})",
    "{word} (n.) {clue}",
    "{word} (noun): {clue}",
    "{word} (n.) - {clue}",
    "{n}. {word}: {clue}",
    "{n}) {Word} - {clue}",
    "{n}. {word} {clue}",
    "{n}.\t{word}\t{clue}",
    "{n}\t{word}\t{clue}",
    "{n}. {word}, {clue}",
    "- **{word}**: {clue}",
    "* **{Word}:** {clue}",
    '• "{word}" – {clue}',
    "{clue}: {word}",
    "{clue} - {WORD}",
    "{clue}\t{word}",
    "{n}. {clue} ({word})",
    "{word}\n{clue}\n",
    "{n}. {word}\n   {clue}",
    "{word}:\n   {clue}",
    "Word: {word}\nClue: {clue}\n",
    "Q: {clue}\nA: {word}\n",
]


@pytest.mark.parametrize("top", ["", "Science Vocabulary\n\n", "# Unit 4\n", "Odds and Ends\n\n"])
@pytest.mark.parametrize("form", TEXT_FORMS)
def test_lines_of_words_and_clues(read, form, top):
    result = read(lines(form, top))
    assert result.pairs == PAIRS
    assert "--read" in result.said


TABLES = [
    lines('{word},"{clue}"'),
    lines("{word},{clue}"),
    lines("{word},{clue}", "```csv\n") + "```\n",
    lines("{word},{clue}", "word,clue\n"),
    lines("{clue},{word}", "Question,Answer\n"),
    lines('"{word}", "{clue}" ', '"Term", "Definition"\n'),
    lines('"{clue}",{word}'),
    lines("{word};{clue}", "sep=;\n"),
    lines("{word};{clue};;", "My puzzle;;;\n;;;\nWort;Hinweis;;\n"),
    lines("{word};{clue}\n;", "Odds and ends;\n;\n"),
    lines(',,{word},"{clue}"', ",,Puzzle words,\n,,,\n"),
    lines('{n},{word},"{clue}"'),
    lines('{n}.,{word},"{clue}"', "#,Thing,Note to self\n"),
    lines('{n},"{clue}",{word},easy', "No.,Clue,Answer,Level\n"),
    lines('{word},noun,"{clue}"'),
    lines('nature,{word},"{clue}"'),
    lines('{word},n.,We like the {word}.,"{clue}"', "Word,Part of speech,Example,Meaning\n"),
    lines('{word},"{clue}"', "Teacher:,Room 4\nWeek 3,Spring\n\nWord,Definition\n"),
    lines('{word},"{clue}"', "Science term,Student-friendly definition\n"),
    lines('{word},"{clue}"', "Thing,Riddle me\n"),
    lines('{word},"{clue}"', "Front,Back\n"),
    lines('{word},"{clue}"', "word,clue\n") + "word,clue\nWeek 2,\nTotal,6\n",
    lines("{word}: {clue}"),
    lines('"{word} - {clue}"'),
    lines('"{word},{clue}"'),
    lines("{word}\t{clue}", "Word\tClue\n"),
    lines("| {word} | {clue} |", "# Pets\n\nSome text.\n\n| Thing | About |\n|:--|--:|\n"),
    lines(
        "x{n}y\tBasic\t<b>{word}</b>\t<div>{clue}</div>[sound:{n}.mp3]\tunit{n}",
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:5\n",
    ),
    "\t".join(word for word, _ in ENTRIES) + "\n" + "\t".join(clue for _, clue in ENTRIES),
]


@pytest.mark.parametrize("name", ["words.csv", "words.txt"])
@pytest.mark.parametrize("content", TABLES, ids=range(len(TABLES)))
def test_tables(read, content, name):
    if name == "words.txt" and content.startswith('"cat') and '", ' not in content:
        name = "words.tsv"  # whole lines in quotes come only from a spreadsheet
    assert read(content, name).pairs == PAIRS


@pytest.mark.parametrize(
    "header",
    [
        "Pista;Palabra",
        "Définition;Mot",
        "Frage;Lösung",
        "Definizione;Parola",
        "Dica;Resposta",
        "Omschrijving;Woord",
        "Definicja;Hasło",
        "Ledtråd;Svar",
        "ΟΡΙΣΜΟΣ;ΛΕΞΗ",
        "Вопрос;Ответ",
    ],
)
def test_headers_in_each_language(read, header):
    assert read(f"{header}\nhot;cold\nup;down", "a.csv").pairs == [("COLD", "hot"), ("DOWN", "up")]


@pytest.mark.parametrize(
    ("content", "options", "first"),
    [
        ("Hund;dog\nKatze;cat\nKuh;cow", {}, ("HUND", "dog")),
        ("France,PARIS\nPeru,LIMA\nNorway,OSLO", {}, ("PARIS", "France")),
        ("Country,Capital\nPeru,Lima\nNorway,Oslo", {}, ("PERU", "Lima")),
        ("Beast,Noise\ncow,moo\ncat,purr\ndog,bark", {}, ("COW", "moo")),
        ("English,Spanish\ndog,perro\ncat,gato", {"lang": "es"}, ("PERRO", "dog")),
        ("dog,собака\ncat,кошка", {"lang": "ru"}, ("СОБАКА", "dog")),
        ("word,A unit of language\nclue,A hint", {}, ("WORD", "A unit of language")),
        ("noun,naming word\nverb,doing word", {}, ("NOUN", "naming word")),
        ("dog,\ncat,A pet\nowl,A bird", {}, ("DOG", "")),
        ("cat,120\ndog,80", {}, ("CAT", "")),
        ("Word,Clue\nseven,7\nnine,9", {}, ("SEVEN", "7")),
        ("Word,Level\ncat,easy\nlynx,hard", {}, ("CAT", "")),
        ("Words\nice cream\ncake", {}, ("ICE CREAM", "")),
        ("Desserts\ncake\npie\nflan", {}, ("CAKE", "")),
        ("Planet,Fun fact\nMars,The red one\nEarth,Home", {}, ("MARS", "The red one")),
        ("Fe,Iron\nAu,Gold\nSn,Tin", {}, ("IRON", "Fe")),
        (";answer\n0;cat\n1;dog", {}, ("CAT", "")),
        (
            "French,English,Use\nchat,cat,Il dort au soleil.\nrat,rat,Il a faim.",
            {},
            ("CHAT", "cat"),
        ),
        ("1,cat\n2,dog", {}, ("CAT", "")),
        ("cat,A pet", {}, ("CAT", "A pet")),
        ('cat,"A pet\nthat says ""meow"""\ndog,Barks', {}, ("CAT", 'A pet that says "meow"')),
        ("mile,About 1,609 metres\ninch,A short length", {}, ("MILE", "About 1,609 metres")),
        ("ice cream,Cold treat (3,5)\npie,Baked dish", {}, ("ICE CREAM", "Cold treat")),
        (
            "tag,<b> & \x1b[31mred\x1b[2J\npie,A dish",
            {"encoding": "utf-8"},
            ("TAG", "<b> & red[2J"),
        ),
        ("Hund;dog\nKuh;cow", {"answer_column": "2"}, ("DOG", "Hund")),
        ("Hund;dog\nKuh;cow", {"answer_column": "B"}, ("DOG", "Hund")),
        ("Hund;dog\nKuh;cow", {"clue_column": "1"}, ("DOG", "Hund")),
        ("Hund;dog\nKuh;cow", {"clue_column": "none"}, ("HUND", "")),
        ("Ab;Cd;Ef\nGo;Went;Gone", {"answer_column": "ef", "clue_column": "Cd"}, ("GONE", "Went")),
    ],
)
def test_the_first_entry_of_a_table(read, content, options, first):
    assert read(content, "words.csv", **options).pairs[0] == first


@pytest.mark.parametrize(
    "content",
    [
        "cat,dog,owl,ant,bee,fox",
        "cat,dog,owl\nant,bee,fox",
        "Week 1,Week 2,Week 3\ncat,dog,owl\nant,bee,fox",
        "Word,Clue,Word,Clue\ncat,A,ant,B\ndog,C,bee,D\nowl,E,fox,F",
        'cat,"Purrs\ndog,Barks\nowl,"Twit" twoo\nant,Small\nbee,Busy\nfox,Sly',
    ],
)
def test_no_word_of_a_table_is_lost(read, content):
    assert read(content, "words.csv").answers == "CAT DOG OWL ANT BEE FOX"


def test_what_was_assumed_is_said_in_one_line(read):
    assert read("No,Clue,Word\n1,A pet,cat\n", "pets.csv").messages == [
        'pets.csv: answers from column 3 ("Word"), clues from column 2 ("Clue")'
        " (--answer-column, --clue-column or --read changes that)."
    ]


def test_a_row_that_is_ignored_is_named_by_its_line(read):
    result = read('word,clue\ncat,"two\nlines"\n\nH2O,Water\n,No answer here\n', "a.csv")
    assert result.answers == "CAT"
    assert 'line 5: ignored "H2O"' in result.said
    assert 'line 6: ignored "No answer here"' in result.said


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"answer_column": "term"}, 'matches no column.*"word", "clue"'),
        ({"clue_column": "3"}, "--clue-column.*2 columns"),
        ({"answer_column": "1", "clue_column": "word"}, "both"),
    ],
)
def test_a_wrong_column_is_an_error(read, options, complaint):
    with pytest.raises(PuzzlegenError, match=f"a.csv.*{complaint}"):
        read("word,clue\ncat,A pet\n", "a.csv", **options)


@pytest.mark.parametrize(
    ("content", "options", "pairs"),
    [
        ("cat: A pet", {}, [("CAT", "A pet")]),
        ("cat:feline\ndog:hound", {}, [("CAT", "feline"), ("DOG", "hound")]),
        ("Hund\tdog\nKuh\tcow", {}, [("HUND", "dog"), ("KUH", "cow")]),
        ("ant\ncat: a small pet\nbee", {}, [("ANT", ""), ("CAT", "a small pet"), ("BEE", "")]),
        ("ant\ncat A small pet.\nbee", {}, [("ANT", ""), ("CAT", "A small pet."), ("BEE", "")]),
        ("ant\ncat\tA small pet\nbee", {}, [("ANT", ""), ("CAT", "A small pet"), ("BEE", "")]),
        ("cat: A pet\nowl - A bird", {}, [("CAT", "A pet"), ("OWL", "A bird")]),
        ("noon - At 12:00\nten - 12 - 2", {}, [("NOON", "At 12:00"), ("TEN", "12 - 2")]),
        ("week: 7 days\nyear: 52 weeks", {}, [("WEEK", "7 days"), ("YEAR", "52 weeks")]),
        ("What purrs? cat\nWho hoots? owl", {}, [("CAT", "What purrs?"), ("OWL", "Who hoots?")]),
        (
            "chat Un animal .\nrose Une fleur .",
            {},
            [("CHAT", "Un animal ."), ("ROSE", "Une fleur .")],
        ),
        (
            "CAT: a pet\nOur CAT sleeps in the sun.\nOWL: a bird\nThe OWL sat in a tree.",
            {},
            [("CAT", "a pet"), ("OWL", "a bird")],
        ),
        (
            "Cat. A small pet.\nOwl. A night bird.",
            {},
            [("CAT", "A small pet."), ("OWL", "A night bird.")],
        ),
        (
            "CAT a small pet\nOWL bird of prey",
            {},
            [("CAT", "a small pet"), ("OWL", "bird of prey")],
        ),
        (
            "cat: A pet\nant: Tiny\n\nBirds\nowl: Hoots",
            {},
            [("CAT", "A pet"), ("ANT", "Tiny"), ("OWL", "Hoots")],
        ),
        ("1\tCat\t\n2\tOwl\tA night bird", {}, [("CAT", ""), ("OWL", "A night bird")]),
        ("List@Items in a row\nCat@A pet", {}, [("LIST", "Items in a row"), ("CAT", "A pet")]),
        (
            "cat A small pet.\nsea lion A big seal.\nowl A night bird.",
            {},
            [("CAT", "A small pet."), ("SEA LION", "A big seal."), ("OWL", "A night bird.")],
        ),
        ("cat (n.)\nrun (v.)", {}, [("CAT", ""), ("RUN", "")]),
        (
            "cat,a pet that purrs;owl,a night bird;ant,a small insect",
            {},
            [("CAT", "a pet that purrs"), ("OWL", "a night bird"), ("ANT", "a small insect")],
        ),
        (
            "cat a pet that purrs\nowl a bird of prey\nant a very small insect",
            {},
            [
                ("CAT", "a pet that purrs"),
                ("OWL", "a bird of prey"),
                ("ANT", "a very small insect"),
            ],
        ),
        (
            "owl: A bird that hunts at night and can turn its\n  head right round.\ncat: A pet",
            {},
            [
                ("OWL", "A bird that hunts at night and can turn its head right round."),
                ("CAT", "A pet"),
            ],
        ),
        ("cat feline\ndog loyal pet", {"read": "clues"}, [("CAT", "feline"), ("DOG", "loyal pet")]),
        ("Hund;dog\nKuh;cow", {"read": "clues"}, [("HUND", "dog"), ("KUH", "cow")]),
        ("Hund;dog\nKuh;cow", {"read": "table"}, [("HUND", "dog"), ("KUH", "cow")]),
        ("Hund = dog\nKuh = cow", {"answer_column": "2"}, [("DOG", "Hund"), ("COW", "Kuh")]),
        ("word\ncat\ndog", {"read": "table"}, [("CAT", ""), ("DOG", "")]),
    ],
)
def test_text_lines(read, content, options, pairs):
    assert read(content, **options).pairs == pairs


RECORDS = [{"id": n, "clue": clue, "word": word} for n, (word, clue) in enumerate(ENTRIES)]


@pytest.mark.parametrize("name", ["words.json", "words.txt"])
@pytest.mark.parametrize(
    "document",
    [
        dict(ENTRIES),
        {clue: word for word, clue in ENTRIES},
        ENTRIES,
        [["Word", "Clue"], *ENTRIES],
        RECORDS,
        [{"q": clue, "a": word} for word, clue in ENTRIES],
        [{word: clue} for word, clue in ENTRIES],
        [f"{word}: {clue}" for word, clue in ENTRIES],
        {"title": "Odds and ends", "version": 2, "words": RECORDS},
        {"title": "Odds and ends", "words": dict(ENTRIES)},
        {"name": "Odds and ends", "data": {"cards": RECORDS}},
        {"nature": dict(ENTRIES[:3]), "other": dict(ENTRIES[3:])},
        {"across": RECORDS[:2], "down": RECORDS[2:]},
        [{"week": 1, "words": RECORDS[:3]}, {"week": 2, "words": RECORDS[3:]}],
        {word: {"level": 1, "definition": clue} for word, clue in ENTRIES},
        {word: [clue, "Another clue for it"] for word, clue in ENTRIES},
        {str(record["id"]): record for record in RECORDS},
        {"words": [word for word, _ in ENTRIES], "clues": [clue for _, clue in ENTRIES]},
    ],
)
def test_json_with_clues(read, document, name):
    assert read(json.dumps(document, indent=1), name).pairs == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        '["answer", "ice cream", "owl"]',
        '{"description": "Some things", "things": ["answer", "ice cream", "owl"]}',
        '{"first": ["answer", "ice cream"], "second": ["owl"]}',
        '{"answer": null, "ice cream": "", "owl": null}',
        '["answer", {"word": "ice cream"}, null, "owl"]',
        '{"word": "answer"}\n{"word": "ice cream"}\n{"word": "owl"}\n',
    ],
)
def test_json_without_clues(read, text):
    assert read(text, "words.json").pairs == [("ANSWER", ""), ("ICE CREAM", ""), ("OWL", "")]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{"cat": "A pet",\n"dog" "Barks"}', "line 2: not valid JSON"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ("{}", "no usable word"),
        ("42", "no usable word"),
        ('{"format": 1, "kind": "crossword", "puzzles": []}', "puzzlegen render"),
    ],
)
def test_bad_json(read, text, complaint):
    with pytest.raises(PuzzlegenError, match=complaint):
        read(text, "words.json")


@pytest.mark.parametrize(
    "content",
    [
        "Word,Clue\nHund,dog\nKatze,cat\nKuh,cow",
        "German;English\nHund;dog\nKatze;cat\nKuh;cow",
        "Hund\tdog\tnoun\nKatze\tcat\tnoun\nKuh\tcow\tnoun",
    ],
)
def test_a_header_or_a_column_of_categories_makes_bare_words_a_table(read, content):
    assert read(content).pairs == [("HUND", "dog"), ("KATZE", "cat"), ("KUH", "cow")]


def test_a_first_entry_may_be_a_word_that_headers_use(read):
    assert read("answer - reply\nbig - large\nsmall - tiny").answers == "ANSWER BIG SMALL"


@pytest.mark.parametrize(
    ("name", "lang", "first", "clued"),
    [
        ("bee_grade5_spelling.txt", None, "SKINNY", False),
        ("cruziwords_capitals.csv", None, "TIRANA", True),
        ("genxword_python_xword.txt", None, "KNIGGETS", True),
        ("vokabeln_semicolon.csv", None, "HUND", True),
        ("xpuz_fr_biology.json", "fr", "PHOTOSYNTHESE", True),
    ],
)
def test_real_files(corpus, name, lang, first, clued):
    words = read_words(corpus / "wordfiles" / name, ReadOptions(lang=lang, max_words=None), print)
    assert words[0].answer == first
    assert {bool(word.clue) for word in words[:20]} == {clued}
    assert not {"LESSON", "CHALLENGE", "REVIEW", "THE", "ENG"} & {word.answer for word in words}
