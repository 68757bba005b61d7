import pytest

from puzzlegen.play import wordle_display as display
from puzzlegen.wordle.marks import Row


@pytest.fixture
def play(run, tmp_path):
    def play(guesses, *options, answer="those"):
        (tmp_path / "answers.txt").write_text(answer, encoding="utf-8")
        arguments = ["wordle", "play", "--answers", "answers.txt", "--data", "data", *options]
        done = run(*arguments, stdin=guesses.replace(" ", "\n"))
        assert done.returncode == 0, done.stderr
        return done.stdout

    return play


def test_statistics_last_between_runs(play):
    won = play("cat zzzzz Geese steer those")
    assert won.count("No attempt used") == 2
    assert "1/6   G  E  E  S  E   XXX++\n" in won
    assert won.endswith("puzzlegen 3/6\n⬛⬛⬛🟩🟩\n🟨🟨🟨⬛⬛\n🟩🟩🟩🟩🟩\n")
    assert "\x1b" not in won
    assert "not counted" in play("geese quit those")
    lost = play("geese crane terse", "--attempts", 2, "--hard")
    assert "letter 4 must be S" in lost
    assert "You lost. The word was THOSE." in lost
    assert "Played: 2\nWon: 50%\nCurrent streak: 0\nLongest streak: 1\n" in lost
    assert "  3 | █ 1\n" in lost


def test_the_daily_word_is_played_once_and_leaving_gives_no_new_attempts(play):
    assert "THOSE" not in play("geese", "--daily")
    assert "You won in 2 guesses" in play("those", "--daily")
    again = play("those", "--daily")
    assert "already played" in again
    assert "Played: 1\n" in again


def test_quit_is_a_guess_when_it_could_be_the_word(play):
    assert "You won in 1 guess!" in play("quit", answer="quit")


def test_another_language(play, tmp_path):
    (tmp_path / "words.txt").write_text("niños\nseñal\n", encoding="utf-8")
    output = play("señal nin\u0303os", "--lang", "es", "--dictionary", "words.txt", answer="niños")
    assert "N Ñ O" in output
    assert "You won in 2 guesses" in output


def test_the_seed_that_is_shown_gives_the_same_word(run):
    first = run("wordle", "play", "--length", 7, "--data", "data")
    seed = first.stderr.split()[-1]
    assert "7 letters" in first.stdout
    assert (
        run("wordle", "play", "--length", 7, "--data", "data", "--seed", seed).stdout
        == first.stdout
    )


def test_tiles_and_board_have_both_colour_and_marks():
    row = Row("CAB", "+|/")
    tiles = display.tiles(row, 1, 6)
    assert tiles.plain == "1/6   C  A  B   +?X"
    assert len({span.style for span in tiles.spans}) == 3
    assert display.letter_board([row], "ABCD").plain == "A B C D\n? X +"


def test_a_resumed_daily_game_says_that_it_ignores_new_flags(play):
    assert "began with" not in play("geese", "--daily")
    assert "began with" in play("", "--daily", "--hard")


@pytest.mark.parametrize(
    ("seconds", "text"), [(90, "1m 30s"), (3601, "1h"), (86_399, "23h 59m"), (604_799, "6d 23h")]
)
def test_a_wait_is_told_in_its_two_largest_units(seconds, text):
    assert display.next_word(seconds) == f"The next word comes in {text}."
