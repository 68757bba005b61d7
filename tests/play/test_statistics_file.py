import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.play.statistics_file import StatisticsFile
from puzzlegen.wordle.game import Game
from puzzlegen.wordle.statistics import Statistics
from puzzlegen.words import english

# Written by the first release. It must open for good: never regenerate it.
VERSION_1 = Path(__file__).parent / "fixtures" / "statistics-v1.json"
WIN = Game("THOSE", guesses=("THOSE",))
DAY = date(2026, 12, 25)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def record(tmp_path, notices):
    return StatisticsFile(tmp_path, notices.append)


def test_a_version_1_file_opens(record, tmp_path):
    shutil.copyfile(VERSION_1, tmp_path / "statistics.json")
    assert record.load() == Statistics(5, 1, 3, (0, 1, 3))
    assert record.daily_game(DAY, Game("THOSE")).won_in == 3


def test_games_that_end_at_once_all_count(record):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(record.add, [WIN] * 20))
    assert record.load() == Statistics(20, 20, 20, (20,))


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"format": 1, "pla', b"\0" * 64, b"[]", VERSION_1.read_bytes().replace(b"5", b"1")],
)
def test_a_damaged_file_is_kept_and_restored_from_the_spare(record, tmp_path, notices, damage):
    record.add(WIN)
    (tmp_path / "statistics.json").write_bytes(damage)
    record.add(WIN)
    assert record.load().played == 2
    assert (tmp_path / "statistics.json.damaged-1").read_bytes() == damage
    assert ["damaged" in notices[0], "Restored" in notices[1]] == [True, True]


def test_losing_every_copy_is_never_silent(record, tmp_path, notices):
    record.add(WIN)
    for path in tmp_path.iterdir():
        path.write_text("scribble")
    assert record.load() == Statistics()
    assert "from zero" in notices[-1]
    assert len(list(tmp_path.glob("*.damaged-1"))) == 2


def test_a_crash_while_saving_leaves_the_old_record(record, monkeypatch):
    def crash(_):
        raise KeyboardInterrupt

    record.add(WIN)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("os.fsync", crash)
        record.add(WIN)
    assert record.load().played == 1


def test_a_newer_file_is_left_alone(record, tmp_path):
    (tmp_path / "statistics.json").write_text('{"format": 2}')
    with pytest.raises(PuzzlegenError, match="newer"):
        record.add(WIN)
    assert (tmp_path / "statistics.json").read_text() == '{"format": 2}'


def test_a_file_in_place_of_the_folder_is_a_clear_error():
    with pytest.raises(PuzzlegenError, match="it is a file"):
        StatisticsFile(VERSION_1, print).load()


def test_two_windows_play_one_daily_game(record):
    fresh = Game("THOSE", attempts=3)
    record.guess_daily(DAY, fresh, "CRANE", english())
    assert record.guess_daily(DAY, Game("THOSE", attempts=9), "THOSE", english()).points == 2
    assert record.guess_daily(DAY, fresh, "GEESE", english()).guesses == ("CRANE", "THOSE")
    assert record.load().played == 1
    assert record.daily_game(date(2026, 12, 26), fresh) == fresh
    assert record.daily_game(DAY, Game("PUZZLE")).guesses == ()


def test_a_damaged_guess_does_not_spoil_the_daily_game(record, tmp_path):
    for word in ("CRANE", "GEESE"):
        record.guess_daily(DAY, Game("THOSE"), word, english())
    path = tmp_path / "statistics.json"
    path.write_bytes(path.read_bytes().replace(b"CRANE", b"CRNE"))
    assert record.daily_game(DAY, Game("THOSE")).rows == (("GEESE", "///++"),)
