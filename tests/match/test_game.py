import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.match import MatchGame, Verdict, WordFinder
from puzzlegen.words import Dictionary

WORDS = Dictionary(["late", "gate", "water", "dog"])


@pytest.mark.parametrize(
    ("word", "verdict", "score"),
    [
        ("Gate", Verdict.FOUND, 2),
        ("LATE", Verdict.REPEATED, 1),
        ("", Verdict.EMPTY, 1),
        ("dog", Verdict.LACKS_PATTERN, 0),
        ("zate", Verdict.UNKNOWN, 0),
    ],
)
def test_scoring(word, verdict, score):
    game, _ = MatchGame("ATE").submit("late", WORDS)
    after, given = game.submit(word, WORDS)
    assert (given, after.scores) == (verdict, (score,))
    assert (game.scores, game.found_by()) == ((1,), ["LATE"])


def test_the_score_may_go_below_zero():
    assert MatchGame("ATE").submit("dog", WORDS)[0].scores == (-1,)


def test_a_word_counts_for_whoever_finds_it_first():
    game, _ = MatchGame("ATE").with_new_player().submit("late", WORDS, player=1)
    game, verdict = game.submit("late", WORDS, player=0)
    assert (verdict, game.scores, game.found_by(0)) == (Verdict.TAKEN, (0, 1), [])


def test_lists_are_screened():
    finder = WordFinder(WORDS, screen=lambda word: word == "GATE")
    assert finder.matches(finder.start("aTe").pattern) == ("LATE", "WATER")


@pytest.mark.parametrize("pattern", ["", "at", "late", "a e", "a.e", "123"])
def test_a_pattern_is_three_letters(pattern):
    with pytest.raises(PuzzlegenError, match="exactly three letters"):
        WordFinder(WORDS).start(pattern)


def test_a_pattern_must_be_in_some_word():
    with pytest.raises(PuzzlegenError, match="No word contains QQQ"):
        WordFinder(WORDS).start("qqq")


def test_a_pattern_may_be_in_lower_case():
    assert MatchGame("ate").submit("late", WORDS)[1] is Verdict.FOUND
    assert WordFinder(WORDS).matches("ate") == ("GATE", "LATE", "WATER")


def test_only_a_player_of_the_game_may_submit():
    with pytest.raises(PuzzlegenError, match="no player 1"):
        MatchGame("ATE").submit("late", WORDS, player=1)
