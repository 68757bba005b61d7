"""Lists of words without clues."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlegen.errors import PuzzlegenError
from puzzlegen.source import Source
from puzzlegen.words import ReadOptions, Word, english, read_words
from puzzlegen.words.loading import load_words

CLEAN = "cat\ndog\nbird\nfish\n"
MANY = english().words(6)[:3000:10]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "Cat\nDOG\nbIrD\nfish",
        "cat dog bird fish",
        "cat, dog, bird, fish\n",
        "cat;dog;bird;fish;\n",
        "cat\tdog\tbird\tfish\n",
        "cat,\ndog,\nbird,\nfish\n",
        "\n\n  cat  \n\n\tdog\t\n\u00a0bird\u200b\nfish\n\n",
        "cat\ndog\nbird\n\ufb01sh\n",
        CLEAN + ".\n",
        "cat dog bird fish .",
        '"cat", "dog", "bird", "fish"',
        "['cat', 'dog', 'bird', 'fish']",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        "1. cat\n2. dog\n3. bird\n4. fish\n",
        "1) cat\n2) dog\n3) bird\n4) fish\n",
        "(1) cat\n(2) dog\n(3) bird\n(4) fish\n",
        "1.cat\n2.dog\n3.bird\n4.fish\n",
        "1 cat\n2 dog\n3 bird\n4 fish\n",
        "1 - cat\n2 - dog\n3 - bird\n4 - fish\n",
        "1.\tcat\n2.\tdog\n3.\tbird\n4.\tfish\n",
        "1\tcat\n2\tdog\n3\tbird\n4\tfish\n",
        "a) cat\nb) dog\nc) bird\nd) fish\n",
        "- cat\n- dog\n- bird\n- fish\n",
        "-cat\n-dog\n-bird\n-fish\n",
        "* **cat**\n* **dog**\n* **bird**\n* **fish**\n",
        "- [ ] cat\n- [x] dog\n- [ ] bird\n- [ ] fish\n",
        "•cat\n•dog\n\uf0b7\tbird\n• fish\n",
        "1. cat 2. dog 3. bird 4. fish",
        "1. cat    2. dog\n3. bird    4. fish",
        "1. cat\t2. dog\n3. bird\t4. fish",
    ],
)
def test_a_list_however_it_is_saved(read, content):
    assert read(content) == ([Word("CAT"), Word("DOG"), Word("BIRD"), Word("FISH")], [])


@pytest.mark.parametrize(
    ("content", "heading"),
    [
        ("Spelling Words\n" + CLEAN, "Spelling Words"),
        ("Week 3\n\n" + CLEAN, "Week 3"),
        ("Grade 5 Spelling List\nName: ________\n" + CLEAN, "Name"),
        ("Topic: Farm Animals\n" + CLEAN, "Topic"),
        ("Learn these by Friday.\n" + CLEAN, "Learn these"),
        ("# Pets\n" + CLEAN, "Pets"),
        ("Pets\n====\n" + CLEAN, "Pets"),
        ("Furry:\ncat\ndog\nOthers:\nbird\nfish", "Others"),
        ("Lesson 1\ncat\ndog\nLesson 2\nbird\nfish", "Lesson 2"),
        ("Week 1: cat, dog, bird\nfish", "Week 1"),
        ("Week 1: cat, dog\nWeek 2: bird, fish", "Week 2"),
        ("Pets: cat, dog, bird, fish", "Pets"),
        ("Pets\n1. cat\n2. dog\n3. bird\n4. fish", "Pets"),
        ("Words with a, o, i\n1. cat\n2. dog\n3. bird\nChallenge\nfish", "Challenge"),
        ("cat\ndog\nEveryday Words\nbird\nfish", "Everyday Words"),
        ("SPELLING WORDS\nCAT DOG\nBIRD FISH", "SPELLING"),
        ("Spelling words for Monday\ncat dog bird fish", "Monday"),
        ("1. cat\n2. dog\nBonus words: bird, fish", "Bonus words"),
        ("Lista de palabras\n" + CLEAN, "Lista"),
    ],
)
def test_headings_are_skipped_and_named(read, content, heading):
    result = read(content)
    assert result.words == read(CLEAN).words
    assert heading in result.said
    assert "--read list" in result.said


def test_read_list_takes_every_word(read):
    assert read("Spelling Words\ncat\n", read="list").answers == "SPELLING WORDS CAT"
    assert read("cat,dog\nant,bee\n", "words.csv", read="list").answers == "CAT DOG ANT BEE"


@pytest.mark.parametrize(
    "content",
    [
        "answer\nminute\nlibrary",
        "and away big blue\ncan come down find\nfor funny go help\nin is it jump",
        "word, clue, answer, hint\ncat, dog",
        "Paris London Rome\nMadrid Berlin Oslo\nLima Cairo Delhi",
        "apple Banana cherry",
        "cat, dog bird\nfish; cow horse\nant bee, fly",
        "cat\ndog bird fish cow\nant\nbee fly owl hen",
        "week\nlesson\nunit",
        "New Year\nparty\nclock\nmidnight",
        "Word List Name\nDate Clue Answer\nWeek Spelling Title",
        "Name\nDate\nWord List\nClue\nAnswer",
        "HOMEWORK PENCIL\nDESK RULER\nBOOK TABLE",
        "Christmas list present tree\nstar snow elf sleigh",
        "name, date\ncat, dog\nfox, hen",
        "word, cat\ndog, fox\nhen, owl",
        "word, clue\nname, date\nlist, week",
        "name\ndate\nweek\nanswer, clue\nlist",
        "cat\tdog\tbird\nfish\tcow\then\nowl\tfox",
        "one\tday\tin\tthe\tpark\nrun\tto\tan\tend",
        "We, You, Red\nDown, Look, In\nFor, Is, Can\nGo, To, The",
        "one Monday in the park\nrun jump play",
        "Table cloud\nHouse pen sky ink\nApple river\nGarden lemon cup pencil",
    ],
)
def test_lines_of_bare_words_stay_a_list(read, content):
    assert read(content).answers.split() == content.upper().translate({44: "", 59: ""}).split()


@pytest.mark.parametrize(
    ("content", "flag"),
    [
        ("big;large\nsmall;tiny\nquick;fast", "--read table"),
        ("apple red fruit\nlemon sour citrus", "--read clues"),
        ("word\ncat\ndog", "--header"),
        ("Pets\nCAT\nDOG\nHEN", "--header"),
    ],
)
def test_a_list_that_can_be_read_another_way_names_the_flag(read, content, flag):
    result = read(content)
    assert not any(word.clue for word in result.words)
    assert flag in result.said


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("r2d2", '"2" is not a letter'),
        ("123", '"1" is not a letter'),
        ("hello!", '"!" is not a letter'),
        ("wor:ld", '":" is not a letter'),
        ("end.", '"." is not a letter'),
        ("a", "only one letter"),
        ("abcdefghijklmnop", "--size 16"),
        ("CAT", "duplicate"),
        ("x-ray", "--phrases"),
        ("don’t", "--phrases"),
        ("café", "--lang fr"),
        ("niño", "--lang es"),
        ("Straße", "--lang de"),
        ("maçã", "--lang pt"),
        ("żółw", "--lang pl"),
        ("båt", "--lang sv"),
        ("ήλιος", "--lang el"),
        ("ёжик", "--lang ru"),
        ("猫咪", "nor of any --lang"),
    ],
)
def test_an_ignored_word_is_named_with_its_line_and_the_reason(read, word, reason):
    result = read(f"cat\n\n{word}\ndog\n")
    assert result.answers == "CAT DOG"
    [message] = result.messages
    assert message.startswith(f'words.txt, line 3: ignored "{word}"')
    assert reason in message


def test_the_suggested_language_suits_the_whole_list(read):
    assert read("sol\nbebé\nniño\nárbol").said.count("--lang es") == 3
    assert "--lang" not in read("cat\nblåbær").said
    assert "--lang ru" in read("cat\nкошка\nсобака".encode("cp1251")).said
    assert "--lang en" in read("кот\ncat", lang="ru").said


def test_a_word_that_wants_two_flags_names_both(read):
    [message] = read("cat\ngrand-mère").messages
    assert "--lang fr" in message
    assert "--phrases" in message


def test_a_lone_phrase_is_read_as_two_words_with_a_notice(read):
    result = read("cake\nice cream\njelly")
    assert result.answers == "CAKE ICE CREAM JELLY"
    assert result.messages == [
        'words.txt, line 2: read "ice cream" as two words (--phrases keeps them together).'
    ]


def test_phrases(read):
    result = read("ice  cream\nx-ray, l’eau\nStatue of Liberty\n-ing\n", phrases=True)
    assert [(word.answer, word.phrase, word.pattern) for word in result.words] == [
        ("ICECREAM", "ICE CREAM", "(3,5)"),
        ("XRAY", "X-RAY", "(1-3)"),
        ("LEAU", "L'EAU", "(1'3)"),
        ("STATUEOFLIBERTY", "STATUE OF LIBERTY", "(6,2,7)"),
        ("ING", "", ""),
    ]


def test_a_list_of_phrases_is_not_taken_for_clues(read):
    phrases = ["Red panda", "Piece of cake", "Blue whale", "Hit the road"]
    assert read("\n".join(phrases), phrases=True).pairs == [(each.upper(), "") for each in phrases]


def test_the_language_is_applied_before_letters_are_counted(read):
    result = read("Größe\nBär\n", lang="de", max_length=6)
    assert result.answers == "BAER"
    assert "7 letters" in result.said


def test_ignored_words_do_not_count_and_the_rest_are_counted(read):
    result = read("\n".join(["x", "4", *MANY[:25], MANY[0], "y2k"]))
    assert result.answers.split() == MANY[:20]
    assert "left out 5 more (--max-words" in result.messages[-1]


def test_a_whole_pool(read):
    assert read("\n".join(MANY), max_words=None) == ([Word(word) for word in MANY], [])


def test_messages_are_capped(read):
    result = read("cat\n" * 1000)
    assert len(result.messages) == 31
    assert "969 more" in result.messages[-1]


def test_stray_marks_in_a_row_of_words_make_no_clue(read):
    assert read("cat dog wor:ld e=mc owl hen fox ant").answers == "CAT DOG OWL HEN FOX ANT"


@pytest.mark.parametrize("stop", ["owl\n.", "\nowl . hen"])
def test_words_after_the_full_stop_are_mentioned(read, stop):
    result = read(f"cat {stop}\ndog: a pet that barks\n")
    assert result.words == [Word("CAT"), Word("OWL")]
    assert "line 2" in result.said


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "no usable word"),
        (" \n.\ncat", "no usable word"),
        ("1 2 3", "no usable word"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a photo .* Type the list"),
        (b"\0\1\2", "binary"),
        (b"%PDF-1.4 cat", "a PDF. Open it, copy"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"Save it as \.xlsx"),
        ("<html><body>cat dog</body></html>", "HTML"),
        pytest.param("cat\n" * 1_250_001, "limit of 5 MB", id="too large"),
    ],
)
def test_clear_errors(read, content, complaint):
    with pytest.raises(PuzzlegenError, match=f"words.txt.*{complaint}"):
        read(content)


@given(
    st.lists(st.sampled_from(english().words(level=10)), min_size=1, max_size=20, unique=True),
    st.sampled_from(["\n", "\r\n", " ", ", ", ";", "\n\n"]),
    st.sampled_from([str.lower, str.upper, str.title]),
)
def test_any_plain_list_is_read_whole(words, separator, case):
    data = separator.join(map(case, words)).encode()
    assert load_words(Source("words.txt", data), ReadOptions(), print) == [
        Word(word) for word in words
    ]


SCHOOL_WORDS = "name date word list spelling clue answer week title class hint term year lesson"


@given(
    st.permutations(SCHOOL_WORDS.split()),
    st.integers(1, 5),
    st.sampled_from([" ", ", ", ";"]),
    st.sampled_from([str.lower, str.upper, str.title, str.capitalize]),
)
def test_words_that_headings_use_are_words_in_a_list_of_them(words, width, separator, case):
    rows = (separator.join(words[start : start + width]) for start in range(0, len(words), width))
    data = "\n".join(map(case, rows)).encode()
    found = load_words(Source("words.txt", data), ReadOptions(), print)
    assert found == [Word(word.upper()) for word in words]


def test_a_number_in_a_row_of_words_makes_no_heading(read):
    assert read("cat dog year 2000, fox\nhen owl").answers == "CAT DOG YEAR FOX HEN OWL"


def test_a_plain_list_loads_nothing_heavy(tmp_path):
    (tmp_path / "words.txt").write_text(CLEAN)
    script = (
        "import sys, pathlib, puzzlegen.words as w;"
        "w.read_words(pathlib.Path('words.txt'), w.ReadOptions(), print);"
        "print({'openpyxl', 'pydantic', 'numpy', 'reportlab'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout.strip() == b"set()"


def test_real_lists_are_read_without_a_message(corpus):
    for path in sorted((corpus / "wordlists").glob("*.txt"))[::5]:
        messages = []
        words = read_words(path, ReadOptions(), messages.append)
        assert [word.answer for word in words] == path.read_text().upper().split()
        assert not messages
