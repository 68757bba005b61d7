from dataclasses import replace

import pytest

import puzzlegen
from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds.bingo.maker import LEVELS, game
from puzzlegen.kinds.bingo.puzzle import faults
from tests.kinds.lists import example, listed
from tests.samples import page_texts


def cards_for(count, levels, seed=1, side=None):
    words = listed(*(f"w{number}" for number in range(count)))
    return list(game(words, [LEVELS[level] for level in levels], seed, side))


def play(puzzle):
    """The call at which a player who crosses words out would shout."""
    card, side, heard = puzzle.card, range(len(puzzle.card)), {""}
    for turn, word in enumerate(puzzle.calls, 1):
        heard.add(word)
        if (
            any(all(card[y][x] in heard for x in side) for y in side)
            or any(all(card[y][x] in heard for y in side) for x in side)
            or all(card[n][n] in heard for n in side)
            or all(card[n][-1 - n] in heard for n in side)
        ):
            return turn
    return None


@pytest.mark.parametrize("count", [8, 9, 10, 16, 20, 24, 25, 200])
@pytest.mark.parametrize("levels", [["medium"] * 30, ["hard"] * 2, [*LEVELS] * 10])
def test_cards_differ_and_exactly_one_wins_first(count, levels):
    for seed in range(3):
        cards = cards_for(count, levels, seed)
        wins = list(map(play, cards))
        assert wins.count(min(wins)) == 1
        assert wins == [each.first_line[0] for each in cards]
        assert len({each.card for each in cards}) == len(levels)
        assert len({each.calls for each in cards}) == 1 and len(set(cards[0].calls)) == count
        for each in cards:
            squares = sum(each.card, ())
            assert len(set(squares)) == len(squares) == len(each.card) ** 2
        assert not list(faults(cards))


def test_the_largest_class_can_play_with_the_shortest_list():
    cards = cards_for(8, ["easy"] * 500)
    wins = list(map(play, cards))
    assert len({each.card for each in cards}) == 500 and wins.count(min(wins)) == 1


def test_cards_have_different_words_where_the_list_allows():
    assert len({frozenset(sum(x.card, ())) for x in cards_for(10, ["medium"] * 28)}) == 28


@pytest.mark.parametrize(
    ("count", "sides"), [(8, [3, 3, 3]), (15, [3, 3, 3]), (16, [3, 4, 4]), (25, [4, 5, 5])]
)
def test_the_list_and_the_level_set_the_size(count, sides):
    cards = cards_for(count, LEVELS)
    assert [len(each.card) for each in cards] == sides
    assert [sum(each.card, ()).count("") for each in cards] == [1, 1, count == 8]


def test_clues_are_called_only_when_every_player_is_at_the_hard_level():
    words, easy, hard = example("science.txt"), LEVELS["easy"], LEVELS["hard"]
    assert all(each.by_clue for each in game(words, [hard, hard], 1))
    assert not any(each.by_clue for each in game(words, [hard, easy], 1))


@pytest.mark.parametrize(("count", "side", "error"), [(7, None, "least 8"), (20, 5, "least 24")])
def test_a_short_list_is_refused(count, side, error):
    with pytest.raises(PuzzlegenError, match=error):
        cards_for(count, ["easy"], side=side)


def test_the_proof_finds_a_mirrored_card_and_the_tie():
    [card] = cards_for(9, ["hard"])
    same, tie = faults([card, replace(card, card=card.card[::-1])])
    assert "same lines" in same and "2 cards win together" in tie


def test_a_compound_that_is_too_long_for_its_square_breaks_at_its_joint():
    words = [
        "rattlesnake",
        *(f"{letter}at" for letter in "bcefhmoprsv"),
        "dog",
        "hen",
        "owl",
        "yak",
    ]
    made = puzzlegen.make("bingo", words, size=4, free="Moo", copies=4, seed=1)
    text = page_texts(made.to_bytes(per_page=4, no_key=True))[0]
    assert "RATTLE-" in text and "RATTLES-" not in text
