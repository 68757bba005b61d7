"""What every grid must be, by the slow checker in rules.py."""

import random
from collections import Counter
from string import ascii_uppercase

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.context import Context
from puzzlegen.kind import Order
from puzzlegen.kinds.wordsearch import search, sizes
from puzzlegen.kinds.wordsearch.choices import WordSearchOptions
from puzzlegen.kinds.wordsearch.sheets import make
from puzzlegen.words import Word, language
from puzzlegen.words.languages import language_codes
from tests.kinds.wordsearch import rules
from tests.kinds.wordsearch.samples import FEW, document, placed, puzzle, saved
from tests.samples import ANIMALS, common_words


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    for rounds in ("THOROUGH", "STUBBORN"):
        monkeypatch.setattr(sizes, rounds, search.QUICK)


@pytest.mark.parametrize(
    ("options", "ways"),
    [
        ({"difficulty": "easy"}, "e s"),
        ({}, "e s se ne"),
        ({"difficulty": "hard"}, "e s se ne w n nw sw"),
        ({"directions": "W, n"}, "w n"),
        ({"directions": ["se"], "difficulty": "easy"}, "se"),
    ],
)
def test_every_word_is_placed_and_the_directions_share_them(options, ways):
    made = puzzle(ANIMALS, **options)
    assert placed(made) == ANIMALS and made["directions"] == ways.split()
    counts = Counter(word["direction"] for word in made["words"])
    assert set(counts) == set(ways.split()) and max(counts.values()) - min(counts.values()) <= 2


@pytest.mark.parametrize("seed", range(3))
def test_the_usual_grid_is_a_square_two_thirds_full_of_words_that_cross_and_spread(seed):
    made = puzzle(common_words(20, 4, 9, seed), seed=seed)
    side, uses = len(made["grid"]), Counter(c for x in made["words"] for c in rules.cells(x))
    assert side == len(made["grid"][0]) and 0.6 < len(uses) / side**2 < 0.76
    assert sum(any(uses[cell] > 1 for cell in rules.cells(x)) for x in made["words"]) >= 14
    quarters = Counter((2 * x < side, 2 * y < side) for x, y in uses)
    assert min(quarters.values()) > len(uses) / 6


@pytest.mark.parametrize("size", ["auto", "smallest"])
@pytest.mark.parametrize(
    "words",
    [
        "cat catfish fish",
        "was saw level",
        "on at no to it in ton not tin",
        "class assist title grape hello",
        "aa aaa aaaa",
        "ask sea sas tis its sits tot pop see",
    ],
)
def test_words_that_hide_in_each_other_or_border_on_rude(words, size):
    for seed in range(3):
        made = puzzle(words.split(), difficulty="hard", size=size, seed=seed)
        assert placed(made) == words.upper().split()


@pytest.mark.parametrize("seed", range(6))
def test_a_crowded_grid_of_few_letters_stays_fair(seed):
    rng = random.Random(seed)
    words = {"".join(rng.choices("ASTIE", k=rng.randint(3, 5))): "" for _ in range(9)}
    assert len(placed(puzzle(list(words), difficulty="hard", size=5, seed=seed))) >= 5


def test_a_word_that_must_appear_twice_is_named():
    # Whatever stands beside a Q spells a word.
    with pytest.raises(PuzzlegenError, match=r"spell Q\w a second time"):
        document([f"Q{letter}" for letter in ascii_uppercase])


def test_smallest_packs_more_letters_than_there_are_cells():
    made = puzzle(ANIMALS, size="smallest", difficulty="hard")
    assert placed(made) == ANIMALS and len(made["grid"]) ** 2 < len("".join(ANIMALS))


def test_a_long_list_is_placed_whole():
    words = common_words(120, 3, 9)
    assert placed(puzzle(words)) == words


def test_a_word_that_does_not_fit_is_named_with_the_remedy():
    words = ["cat", "hippopotamus", "dog"]
    made = document(words, size="8x5")
    (only,) = saved(made)
    assert placed(only) == ["CAT", "DOG"] and (len(only["grid"][0]), len(only["grid"])) == (8, 5)
    assert [(x["word"], x["reason"]) for x in only["skipped"]] == [
        ("HIPPOPOTAMUS", "it is longer than the grid")
    ]
    assert "HIPPOPOTAMUS" in made.notices[1] and 'size="auto"' in made.notices[2]
    with pytest.raises(PuzzlegenError, match="not every word was placed"):
        document(words, size=8, require_all=True)


def test_a_pick_replaces_the_words_that_do_not_fit():
    made = puzzle(common_words(30, 3, 4) + common_words(30, 6, 12), pick=9, size=6)
    assert len(placed(made)) == 9 and not made["skipped"]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"size": 51}, "sides from 2 to 50"),
        ({"size": "big"}, "N, WxH, auto or smallest"),
        ({"size": 2}, "every word is too long"),
        ({"directions": "e,up"}, 'not "up"'),
        ({"message": "!?"}, "has no letters"),
        ({"message": "привет"}, "not a letter of English"),
        ({"message": "a" * 70, "size": 8}, "no room"),
        ({"message": "oh shit" * 8, "size": "50x2"}, "spells SHIT by chance"),
    ],
)
def test_what_cannot_be_done_is_explained(options, complaint, monkeypatch):
    monkeypatch.setattr(search, "_MESSAGE_WORK", 3_000)
    with pytest.raises(PuzzlegenError, match=complaint):
        document(**options)


@pytest.mark.parametrize("message", ["Well done!", "Hello class, a tiger is here"])
def test_the_leftovers_spell_the_message_exactly(message):
    made = puzzle(ANIMALS, message=message, difficulty="hard")
    assert placed(made) == ANIMALS
    assert rules.leftovers(made) == "".join(filter(str.isalpha, message.upper()))
    assert sum(len(word["direction"]) == 2 for word in made["words"]) >= 4  # diagonals


def test_on_a_roomy_grid_the_message_comes_first_and_the_sheet_says_so():
    made = document(message="Gut gemacht, Jörg", size=12, lang="de")
    assert rules.leftovers(saved(made)[0]).startswith("GUTGEMACHTJOERG")
    assert "Die ersten übrigen" in made.to_bytes("txt").decode()


@pytest.mark.parametrize("lang", language_codes())
def test_the_filler_is_of_the_language(lang):
    alphabet, rng = language(lang).alphabet, random.Random(1)
    words = ["".join(rng.sample(alphabet, 5)) for _ in range(4)]
    filler = set(rules.leftovers(puzzle(words, lang=lang, size=14, difficulty="easy")))
    assert filler <= set(alphabet) and len(filler) > 0.8 * len(alphabet)


def test_a_rare_letter_or_a_digit_does_not_give_its_word_away():
    words = [Word(answer) for answer in ("NIÑO", "CAFÉ", "CO2", *FEW)]
    ((made,),) = make(Order(WordSearchOptions(lang="es", size="10"), words, seed=1), Context())
    filler = Counter(made.letters[cell] for cell in made.leftovers)
    assert min(filler[letter] for letter in "ÑÉ2") >= 2


def test_hard_filler_is_the_lists_own_letters_with_near_misses():
    made = puzzle(difficulty="hard", size=14)
    assert set(rules.leftovers(made)) <= set("".join(FEW))
    starts = Counter(text for text, _ in rules.readings(made, 12))
    long_words = [word for word in FEW if len(word) > 4]
    assert sum(starts[word[:-1]] >= 2 for word in long_words) >= 0.75 * len(long_words) > 0


def test_the_grid_does_not_depend_on_clues_or_on_the_page():
    clued = {word: f"Clue {number}" for number, word in enumerate(FEW)}
    grids = [
        puzzle()["grid"],
        puzzle(clued, clues="written", title="Zoo", large_print=True)["grid"],
        puzzle(clues="anagram")["grid"],
    ]
    assert grids[0] == grids[1] == grids[2] != puzzle(seed=2)["grid"]


@pytest.mark.parametrize("options", [{}, {"size": 6}, {"message": "Well done"}])
def test_a_class_gets_the_same_words_in_different_places(options):
    puzzles = saved(document(ANIMALS[:12], copies=4, difficulty="hard", **options))
    assert len({tuple(placed(each)) for each in puzzles}) == 1
    assert len({str(each["words"]) for each in puzzles}) == 4


def test_each_pupil_has_her_own_level_on_a_grid_of_the_same_size():
    order = Order(WordSearchOptions(), list(map(Word, ANIMALS)), 1, 3, ["hard", "easy", "medium"])
    puzzles = [each for (each,) in make(order, Context())]
    assert [len({entry.direction for entry in each.words}) for each in puzzles] == [8, 2, 4]
    assert len({each.size for each in puzzles}) == 1
