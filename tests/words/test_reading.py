"""One reading for every kind: columns and their roles, groups, sheets, and doubt."""

import io

import openpyxl
import pytest

from puzzlegen.errors import PuzzlegenError
from puzzlegen.source import Source
from puzzlegen.words import ReadOptions
from puzzlegen.words.loading import reading_of
from puzzlegen.words.reading.model import DoubtError

WHOLE = {"phrases": True, "max_words": None, "max_length": 50}
PASSAGE = (
    "Bees fly from flower to flower in the summer. They carry pollen on the hairs of their\n"
    "legs, and some of it rubs off on the next plant. That is how the seeds are made."
)


def reading(text, name="a.txt", **options):
    data = text if isinstance(text, bytes) else text.encode()
    return reading_of(Source(name, data), ReadOptions(**options))


def entries(text, name="a.txt", **options):
    found = reading(text, name, **options)
    assert found.doubt is None
    return [(item.text, item.clue) for item in found.items]


@pytest.mark.parametrize(
    "text",
    [
        "Tectonic boundary---the place where two plates meet\nAsh cloud---the dust from a volcano",
        "cake\nice cream\njelly",
        "cat a pet that purrs\nowl a bird of prey\nant a very small insect",
    ],
)
def test_a_kinds_limits_do_not_change_the_reading(text):
    assert reading(text) == reading(text, **WHOLE)


@pytest.mark.parametrize(
    "lines",
    [
        "once in a blue moon|break the ice|under the weather|let the cat out of the bag",
        "hit the nail on the head|the ball is in your court|cost an arm and a leg",
        "la salle de bain|le chat|la pomme de terre|le sac de sport",
        "How are you?|What is your name?|Where do you live?|No, thank you",
    ],
)
def test_one_phrase_a_line_stays_one(lines):
    assert entries(lines.replace("|", "\n")) == [(line, "") for line in lines.split("|")]


@pytest.mark.parametrize("gap", ["\t", "\t\t", "  ", "     ", ", ", "/"])
def test_two_columns_of_english_words_are_all_words(gap):
    words = ["because", "friend", "island", "people", "ocean", "can't"]
    text = "\n".join(gap.join(words[start : start + 2]) for start in (0, 2, 4))
    assert entries(text) == [(word, "") for word in words]


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("Week,Word,Meaning,Example\n1,cat,A pet,My cat naps.", "group word clue sentence"),
        ("cat,🐱,My cat naps.,A pet\nowl,🦉,An owl flew.,A bird", "word picture sentence clue"),
        ("kot,die,Katze,Katzen\npies,der,Hund,Hunde", "clue article word -"),
        ("der Tisch,die Tische,table\ndas Heft,die Hefte,notebook", "word - clue"),
        ("to be,was,been,sein\nto go,went,gone,gehen\nto eat,ate,eaten,essen", "word - - clue"),
        ("cat,猫咪,Katze\ndog,小狗,Hund\ncow,奶牛,Kuh", "word - clue"),
        ("word,plural\nun chat,des chats\nun rat,des rats", "word -"),
    ],
)
def test_each_column_has_its_role(text, roles):
    assert " ".join(column.role or "-" for column in reading(text, "a.csv").columns) == roles


def test_a_role_can_be_given_or_refused():
    text = "Aa,Bb,Cc\ncat,Pets,My cat naps.\ndog,Pets,A dog ran."
    options = {"group_column": "bb", "sentence_column": "3", "clue_column": "none"}
    assert reading(text, "a.csv", **options).items[0] == (
        2,
        "cat",
        "",
        "My cat naps.",
        "",
        "Pets",
        (),
    )


def test_a_column_of_articles_joins_its_words():
    assert entries("la,mer,sea\nl',eau,water", "a.csv") == [("la mer", "sea"), ("l'eau", "water")]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Week 1\ncat\nWeek 2\nowl\ncat\nWeek 12\nant", "a.txt"),
        (
            "# Term\n## Week 1\nShort vowels\n1. cat\n## Week 2\nLong vowels\n1. owl\n2. cat",
            "a.md",
        ),
        ("Week 1: Pets\ncat - Purrs\nWeek 2: More\nowl - Hoots\ncat - Naps", "a.txt"),
        ("Week 1: cat, dog, ant\nWeek 2: owl, cat", "a.txt"),
        ("week,word\n1,cat\n2,owl\n,cat\n12,ant", "a.csv"),
        ("Week 1,Week 2\ncat,owl\ndog,cat", "a.csv"),
        ('Week 1,"cat, dog"\nWeek 2,"owl, cat"', "a.csv"),
    ],
)
@pytest.mark.parametrize("only", ["week 2", "2"])
def test_one_week_is_taken_from_a_terms_list(read, text, name, only):
    assert read(text, name, only=only).answers == "OWL CAT"


def test_an_unknown_group_is_an_error_that_lists_the_groups(read):
    with pytest.raises(PuzzlegenError, match='Choose from "PETS", "FOOD"'):
        read("PETS\ncat\ndog\nrat\n\nFOOD\negg\nham\npie", only="Toys")


@pytest.mark.parametrize(
    "entry",
    [
        "- **{0}** – {1}\n  Synonyms: this, that\n  Example: {2}\n",
        "{0}\nDefinition: {1}\nExample: {2}",
        "{0} - {1}\n{2}",
        "{0}\n    {1}\n    {2}",
    ],
)
def test_an_entry_may_have_an_example_under_it(entry):
    rows = [(word, f"a beast of kind {n}", f"My {word} ran.") for n, word in enumerate(ANIMALS)]
    items = reading("\n".join(entry.format(*row) for row in rows)).items
    assert [item[1:4] for item in items] == rows


ANIMALS = ("cat", "dog", "hen", "owl")


def test_a_clue_may_run_over_lines():
    text = "saw\tIt cuts wood\nIt has teeth\ndrill\tIt makes a hole\nfile\tIt makes an edge smooth"
    assert entries(text)[0] == ("saw", "It cuts wood It has teeth")


def test_a_flashcards_gap_is_its_word():
    text = "#separator:tab\nA {{c1::bee}} hums.\t\nYou ring a {{c1::bell::metal}}.\t"
    assert entries(text) == [("bee", "A bee hums."), ("bell", "You ring a bell.")]


def test_each_line_that_is_left_out_has_its_reason():
    assert reading("Week 1\ncat\ndog\n.\nowl").left_out == [
        (1, "Week 1", "it is a heading"),
        (5, "owl", 'it follows the "."'),
    ]


def test_a_sheet_is_chosen_by_name_or_number(read):
    book = openpyxl.Workbook()
    book.active.append(["cat"])
    book.create_sheet("Spring").append(["owl"])
    book.save(data := io.BytesIO())
    found = reading(data.getvalue())
    assert (found.sheets, found.sheet) == (["Sheet", "Spring"], "Sheet")
    assert {read(data.getvalue(), sheet=each).answers for each in ("spring", "2")} == {"OWL"}
    with pytest.raises(PuzzlegenError, match='There are "Sheet", "Spring"'):
        read(data.getvalue(), sheet="Autumn")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (PASSAGE, "a.txt"),
        (PASSAGE.replace("\n", " "), "a.txt"),
        ("The sun is a star.\nIt is very hot.\nPlants need its light.", "a.txt"),
        ("maison\tjardin\nchien\toiseau\nfleur\tarbre", "a.txt"),
        ("happy,glad\nbig,large\nsmall,tiny", "a.csv"),
        ("erosion wearing away of rock\nsediment bits in a river\nglacier river of ice", "a.txt"),
        ("once in a blue moon - very rarely\na piece of cake - very easy", "a.txt"),
        ("cat dog bird\nfish cow hen", "a.txt"),
    ],
)
def test_doubt_is_a_question_that_each_rival_settles(read, text, name):
    with pytest.raises(DoubtError) as raised:
        read(text, name, **WHOLE)
    rivals = raised.value.rivals
    assert len({tuple(rival.rows) for rival in rivals}) == len(rivals) > 0
    for rival in rivals:
        [(option, value)] = rival.options.items()
        assert f"--{option.replace('_', '-')} {value}" in str(raised.value)
        assert rival.rows[0] in str(raised.value)
        assert reading(text, name, **rival.options).doubt is None


def test_a_doubt_that_makes_no_difference_is_not_asked(read):
    assert read("cat dog bird\nfish cow hen").answers == "CAT DOG BIRD FISH COW HEN"


def test_a_passage_is_no_list_for_a_classic_crossword_either(read):
    with pytest.raises(DoubtError, match="reads as a passage"):
        read(PASSAGE)


def test_a_letter_home_gives_its_list(read):
    text = (
        "Dear parents, here are the words for Friday.\n\nowl\nant\nbee\n\nThank you for your help!"
    )
    assert read(text, **WHOLE).answers == "OWL ANT BEE"


def test_a_letters_greetings_are_no_words():
    text = "Dear parents,\nPlease practise these.\n\nowl\nant\nbee\nfox\nemu\n\nThank you,\nMs Roe"
    assert [item[1:] for item in reading(text).items] == [
        item[1:] for item in reading("owl\nant\nbee\nfox\nemu").items
    ]


@pytest.mark.parametrize(
    "page", ["Topic: Space\n{}\nDue: Friday 3rd May", "Class: 3B\nDate: 3 May\n{}"]
)
def test_a_numbered_list_is_no_detail_of_the_labels_around_it(page):
    words = ["moon", "star", "planet", "comet", "orbit"]
    numbered = "\n".join(f"{number}. {word}" for number, word in enumerate(words, 1))
    assert entries(page.format(numbered)) == [(word, "") for word in words]


@pytest.mark.parametrize(
    ("first", "is_entry"),
    [("St Mary's\tOur church", True), ("London\tCapital city", True), ("Place\tShort clue", False)],
)
def test_a_name_with_its_clue_is_no_header(first, is_entry):
    rest = "river\tIt flows to the sea\nschool\tWhere we learn\npark\tWhere we play"
    assert len(entries(f"{first}\n{rest}")) == 3 + is_entry


@pytest.mark.parametrize(
    "page",
    [
        "Rule: adding -ing\n\n{}\n\nTest: Friday",
        "Pattern: long a\n{}\nwww.example.org",
        "Set A - verbs\n{}",
        "Look\tCover\tWrite\tCheck\n{}",
    ],
)
def test_what_a_spelling_sheet_prints_around_its_words_is_left_out(page):
    words = ["making", "baking", "taking", "waking"]
    assert entries(page.format("\n".join(words))) == [(word, "") for word in words]


def test_an_emoji_in_the_next_cell_is_its_words_picture(read):
    assert [x.picture for x in read("cat,🐱\ndog\t🐶\nfish", **WHOLE).words] == ["🐱", "🐶", ""]


def test_an_indented_line_under_every_word_is_its_clue():
    assert entries("glad\n  very pleased\nsad\n  low\nangry\n  very cross")[1] == ("sad", "low")


def test_synonyms_under_definitions_are_no_entries():
    words = ["big", "giant", "mighty"]
    text = "".join(f"{x} - of some great size\n - large\n - huge\n - vast\n" for x in words)
    assert [word for word, _ in entries(text)] == words
