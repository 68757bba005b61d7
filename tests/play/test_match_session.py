import pytest

from puzzlegen.match import WordFinder
from puzzlegen.play.match_display import describe
from puzzlegen.play.match_session import MatchSession
from puzzlegen.words import Dictionary


@pytest.fixture
def ask():
    session = MatchSession(WordFinder(Dictionary(["late", "gate", "water", "dog", "masturbate"])))
    return lambda line: describe(session.handle(line))


@pytest.mark.parametrize("line", ["submit late", "submit", "scoreboard", "list"])
def test_commands_that_need_a_pattern_say_so(ask, line):
    assert "No pattern is set" in ask(line)


def test_a_refused_pattern_gets_its_reason(ask):
    assert "exactly three letters" in ask("set ate now")
    assert "No word contains ZZZ" in ask("set zzz")
    assert "The pattern is ATE" in ask("SET aTe")
    assert "already set to ATE" in ask("set dog")


def test_a_game(ask):
    ask("set ate")
    assert ask("submit dog") == "DOG does not contain ATE. -1. Score: -1"
    assert ask("Submit Late") == "Correct: LATE. +1. Score: 0"
    assert ask("submit late").endswith("No change. Score: 0")
    assert ask("submit").endswith("No change. Score: 0")
    assert ask("submit \x1bate") == "\\x1bATE is not in the dictionary. -1. Score: -1"
    assert ask("scoreboard") == "Pattern: ATE\nFound: LATE\nScore: -1"
    assert ask("list").splitlines()[1:] == [" GATE  *LATE   WATER", "Game over. Final score: -1"]


@pytest.mark.parametrize("ending", ["list", "quit"])
def test_the_end_of_a_game_resets_it(ask, ending):
    ask("set ate")
    ask("submit late")
    assert "Final score: 1" in ask(ending)
    ask("set ate")
    assert ask("scoreboard") == "Pattern: ATE\nFound: none yet\nScore: 0"


def test_the_command(run):
    done = run("match", "play", stdin="manual\nset ing\nsubmit singing\nlist\nquit\nmanual\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("show these rules") == 1
    assert "*SINGING" in done.stdout
    assert "FUCK" not in done.stdout
    assert done.stdout.endswith("Final score: 1\nGoodbye.\n")


def test_a_bare_word_is_answered_with_the_next_step(ask):
    assert "set ATE" in ask("ate")
    ask("set ate")
    assert "submit WORD" in ask("late")
    assert "Score: 0" in ask("scoreboard")
