import pytest

from puzzlegen.notices import as_key, as_keyword
from puzzlegen.options.wording import reworded
from puzzlegen.publishing.jobs import job_named


@pytest.mark.parametrize(
    ("message", "for_a_manifest", "for_a_program"),
    [
        ("use --size auto.", 'use size = "auto".', 'use size="auto".'),
        ("(--size 18 takes it)", "(size = 18 takes it)", "(size=18 takes it)"),
        ("--max-words takes more", "max_words takes more", "max_words takes more"),
        ("(--phrases allows it)", "(phrases = true allows it)", "(phrases=True allows it)"),
        ("with --font FILE.", "with font.", "with font."),
        ("(try --lang fr)", '(try lang = "fr")', '(try lang="fr")'),
        ('my--size.txt: "--size"', 'my--size.txt: "--size"', 'my--size.txt: "--size"'),
    ],
)
def test_each_front_end_names_an_option_in_its_own_way(message, for_a_manifest, for_a_program):
    options = job_named("crossword").options
    assert reworded(message, options, as_key) == for_a_manifest
    assert reworded(message, options, as_keyword) == for_a_program
