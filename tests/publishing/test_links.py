"""`puzzlegen links`. tests/formats/playable/ follows the links."""

import csv
import io
import shutil
import subprocess
from functools import cache

import pytest

import puzzlegen
from puzzlegen.errors import PuzzlegenError
from puzzlegen.formats.playable.links import player_address
from puzzlegen.printing.pictures import to_pngs
from tests.browser import skip_for_want_of
from tests.samples import QUICK

SITE = "https://example.github.io/puzzlegen"
CHOICES = {
    "crossword": {"effort": QUICK, "clues": "written"},
    "wordsearch": {"difficulty": "hard", "clues": "written"},
}


@cache
def made(kind, **options):
    choices = CHOICES.get(kind, {}) | options
    return puzzlegen.make(kind, "list:years-3-4", pick=20, seed=1, suggest=True, **choices)


@pytest.mark.parametrize("kind", [*CHOICES, "scramble", "missing", "pairs", "practice", "quiz"])
def test_twenty_words_with_clues_fit_in_a_short_link(kind):
    for no_key in False, True:
        (link,) = made(kind).links(SITE, no_key=no_key)
        assert link.url.startswith(f"{SITE}/play/#1.") and len(link.url) <= 2_000


def test_a_long_pack_has_a_code_for_each_activity_that_scans_at_150_dpi(tmp_path):
    if not shutil.which("zbarimg"):
        skip_for_want_of("zbarimg")
    pack = made("pack", activities="scramble,practice,pairs")
    links = pack.links(SITE, split=True)
    assert [link.activity for link in links] == [
        "Word Scramble",
        "Hear and Spell",
        "Matching Pairs",
    ]
    (picture,) = to_pngs(pack.slips(SITE), 150)
    (tmp_path / "page.png").write_bytes(picture)
    read = subprocess.check_output(["zbarimg", "-q", "--raw", tmp_path / "page.png"], text=True)
    assert sorted(read.split()) == sorted(link.url for link in links)


def test_what_no_code_can_hold_is_refused():
    printout = puzzlegen.make("practice", "list:years-3-4", seed=1, suggest=True)
    with pytest.raises(PuzzlegenError, match="a QR code holds 2,809"):
        printout.slips(SITE)


@pytest.mark.parametrize("ending", ["", "/", "/index.html", "/play", "/play/", "/play/index.html"])
def test_any_address_of_the_site_leads_to_the_player(ending):
    assert player_address(SITE + ending) == f"{SITE}/play/"


@pytest.mark.parametrize("site", ["example.org", "javascript:alert(1)", f"{SITE}#x", f"{SITE} x"])
def test_what_is_no_address_is_refused(site):
    with pytest.raises(PuzzlegenError, match="the site's address"):
        player_address(site)


def test_the_command_lists_each_pupils_link(run, tmp_path):
    printout = puzzlegen.make(
        "scramble", ["kitten", "planet"], seed=1, names=["Ann Roe", "Ben Cho"]
    )
    printout.save(tmp_path / "week.json")
    ann, ben = printout.links(SITE)
    assert printout.links(SITE, pupil="Ben Cho") == [ben]
    assert f"Ben Cho · {ben.code}\n{ben.url}\n" in run("links", "week.json", "--site", SITE).stdout
    for out in ("links.csv", "links.txt") * 2:
        assert not run("links", "week.json", out, "--site", SITE).returncode
    rows = csv.reader(io.StringIO((tmp_path / "links.csv").read_text("utf-8-sig")))
    assert list(rows)[1:] == [list(ann), list(ben)]
    assert "--force" in run("links", "week.json", "links.csv", "--site", SITE, "--no-key").stderr
    assert "makes no .png" in run("links", "week.json", "links.png", "--site", SITE).stderr
