import pytest

import puzzlegen
from puzzlegen.crossword import Options, generate
from tests.crossword import rules
from tests.samples import QUICK, answers, common_words

LONG_WORDS = common_words(20, 8, 11)


def made(words, **options):
    document = puzzlegen.make("crossword", words, seed=1, **options)
    return document.puzzles[0], document.notices


def test_it_takes_phrases_long_words_and_more_than_twenty(tmp_path):
    words = [*common_words(30, 4, 9), "ICE CREAM", "INTERNATIONALIZATION"]
    (tmp_path / "words.txt").write_text("\n".join(words))
    puzzle, _ = made(tmp_path / "words.txt", every_word=True)
    assert sorted(answers(puzzle)) == sorted(word.replace(" ", "") for word in words)
    assert rules.check_valid((puzzle.width, puzzle.height), rules.laid_words(puzzle)) >= len(words)
    assert puzzle.width == puzzle.height <= 22


def test_it_is_an_option_of_generate_too():
    puzzle = generate([*LONG_WORDS, "ÑÑÑ"], Options(every_word=True), seed=1)
    assert [each.word for each in puzzle.skipped] == ["ÑÑÑ"]


def test_a_size_or_a_limit_that_is_given_holds():
    puzzle, _ = made(LONG_WORDS, every_word=True, size=15, max_words=5, effort=QUICK)
    assert (puzzle.width, len(puzzle.entries)) == (15, 5)


@pytest.mark.parametrize(
    ("options", "advice"),
    [({}, "use every_word=True."), ({"size": 12}, "use every_word=True without size.")],
)
def test_the_message_about_skipped_words_names_it(options, advice):
    puzzle, notices = made(LONG_WORDS, effort=QUICK, **options)
    assert puzzle.skipped and notices[-1].endswith(advice)


def test_so_do_the_messages_about_words_that_were_not_read(tmp_path):
    words = ["X-RAY", "INTERNATIONALIZATION", *common_words(22, 4, 6)]
    (tmp_path / "words.txt").write_text("\n".join(words))
    _, notices = made(tmp_path / "words.txt", effort=QUICK)
    assert sum("(every_word=True or " in notice for notice in notices) == 3
