"""Every kind is solved from its file, and has the rules that are its own."""

import json
from functools import cache

import pytest

import puzzlegen
from puzzlegen.kinds import KINDS, kind_named
from puzzlegen.publishing.jobs import job_named
from puzzlegen.words import Word
from tests.browser import skip_for_want_of
from tests.formats.playable import pupil
from tests.formats.playable.pupil import PHONE, TABLET, TOUCH, cell, drag, middle, press
from tests.samples import QUICK, ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
WORDS = {"tree": "It has leaves", "x-ray": "It shows bones", "level": "Flat", "star": "The sun"}
CHOICES = {
    "crossword": {"effort": QUICK, "clues": "written"},
    "wordsearch": {"difficulty": "hard"},
    "wordle": {"count": 2},
    "sort": {"focus": "ee,ar,ay,ev"},
    "ladder": {"count": 2},
    "quick": {"size": 7},
    "cryptogram": {"words": ["Every good plan starts with a small step, and then another one."]},
    "cloze": {"words": ["The old tree stood by the river. A bright star shone over the hill."]},
}
PLAYABLE = [name for name in KINDS if kind_named(name).playable]
BY_TOUCH = ["crossword", "wordsearch", "scramble", "missing", "pairs", "cloze", "sort"]
PACKED = ["crossword", "wordsearch", "scramble", "missing", "pairs", "wordle", "practice"]


@cache
def made(kind):
    words = WORDS if job_named(kind).takes_list and kind != "wordle" else None
    return puzzlegen.make(kind, **{"words": words, "seed": 1} | CHOICES.get(kind, {}))


def result_of(page):
    return " ".join(page.locator(".result").inner_text().split())


@pytest.mark.parametrize(
    ("kind", "way"), [*((x, "keyboard") for x in PLAYABLE), *((x, "touch") for x in BY_TOUCH)]
)
def test_it_can_be_solved(visit, kind, way):
    is_touch = way == "touch"
    html = made(kind).to_bytes("html", no_key=is_touch, lowercase=is_touch)
    page = visit(html, PHONE if is_touch else TABLET, **(TOUCH if is_touch else {}))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    (description,) = pupil.descriptions(made(kind))
    pupil.solve(page, description, way)
    total = len(description.questions)
    assert "Well done!" in result_of(page) and f"No help used {total} / {total}" in result_of(page)
    assert page.get_by_role("button", name="Reveal").count() == (not is_touch)


@cache
def pack():
    return puzzlegen.make("pack", WORDS, seed=1, activities=PACKED, message="Yes, sir")


def test_reveal_solves_every_tab_and_earns_nothing(visit):
    page = visit(pack().to_bytes("html"))
    for _ in PACKED:
        # Clicks from within the page, since there are so many.
        page.evaluate("""() => {
            const find = (selector) => document.querySelector(selector);
            for (let i = 0; i < 20 && !find(".result"); i++) {
                find(".menu").lastChild.click();
                if (!find(".result")) find(".cue").lastChild.click();
            }
        }""")
        assert "Your result" in result_of(page) and not page.locator(".progress").is_visible()
        page.locator(".result .primary").click()
    assert all(x.startswith("0 /") for x in page.locator(".result li b").all_inner_texts())
    assert result_of(page).count("Words revealed") == len(PACKED)


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "light"), (TABLET, "dark")])
def test_it_fits_has_large_buttons_and_axe_finds_nothing(visit, viewport, scheme):
    if not AXE.exists():
        skip_for_want_of("axe-core: run `npm ci`")
    html = pack().to_bytes("html", sheet_lang="de", footer="Foot")
    page = visit(html, viewport, color_scheme=scheme, **TOUCH)
    page.evaluate(AXE.read_text("utf-8"))
    for button in [*page.get_by_role("tab").all(), page.get_by_role("button", name="Fertig")]:
        button.tap()
        found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        assert not [(each["id"], each["nodes"][0]["html"]) for each in found]
        assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]
        sides = page.locator("button:visible").evaluate_all(
            "(all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight])"
        )
        assert min(sides) >= 44


def test_a_word_inside_another_is_not_found_and_a_drag_does_not_scroll(visit):
    printout = puzzlegen.make("wordsearch", ["cat", "catfish"], seed=1, size="15", directions="n")
    page = visit(printout.to_bytes("html"), {"width": 360, "height": 560}, **TOUCH)
    cells = next(x.cells for x in printout.puzzles[0].words if x.answer == "CATFISH")
    drag(page, middle(cell(page, *cells[0])), middle(cell(page, *cells[2])))
    assert "a place of its own" in page.get_by_role("status").inner_text()
    assert page.locator(".ring:visible").count() == 0
    drag(page, middle(cell(page, *cells[0])), middle(cell(page, *cells[-1])))
    assert page.evaluate("[scrollY, document.documentElement.scrollHeight > 600]") == [0, True]
    assert page.locator(".ring:visible").count() == 1
    assert page.locator(".item.filled").inner_text().split() == ["CATFISH", "right"]

    before = cell(page, 0, 0).bounding_box()["width"]
    for name in ("Zoom in", "Zoom in", "Zoom in", "Scroll down"):
        page.get_by_role("button", name=name).tap()
    assert before < 44 <= cell(page, 0, 0).bounding_box()["width"]
    assert page.locator(".pane").evaluate("(pane) => pane.scrollTop") > 0


def test_a_tap_counts_right_after_a_flick_across_the_grid(visit):
    page = visit(
        puzzlegen.make("wordsearch", WORDS, seed=1, size="15").to_bytes("html"), PHONE, **TOUCH
    )
    pupil.swipe(page, [[middle(cell(page, 7, row))] for row in range(10, 2, -1)])
    page.get_by_role("button", name="Zoom in").tap()
    assert page.get_by_role("button", name="Zoom out").is_enabled()


def test_two_fingers_on_the_grid_still_zoom_the_page(visit):
    page = visit(
        puzzlegen.make("wordsearch", WORDS, seed=1, size="15").to_bytes("html"), PHONE, **TOUCH
    )
    spreading = [[middle(cell(page, 7 + side * n, 7)) for side in (-1, 1)] for n in range(1, 7)]
    pupil.swipe(page, spreading)
    page.wait_for_function("() => visualViewport.scale > 1")


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("wordsearch", {"shape": "heart", "clues": "none"}),
        ("scramble", {}),
        ("crossword", {"effort": QUICK}),
    ],
)
def test_solving_spells_the_message_which_the_source_hides(visit, kind, options):
    printout = puzzlegen.make(kind, WORDS, seed=1, message="Stay alert!", **options)
    html = printout.to_bytes("html")
    assert b"STAY" not in html
    page = visit(html, **TOUCH)
    pupil.solve(page, *pupil.descriptions(printout), "touch")
    assert page.locator(".secret").inner_text() == "STAY ALERT!"


@pytest.mark.parametrize("kind", ["wordsearch", "pairs"])
def test_a_long_word_stays_on_one_line_on_a_phone(visit, kind):
    words = {**WORDS, "accommodation": "Somewhere to stay for the night"}
    page = visit(puzzlegen.make(kind, words, seed=1).to_bytes("html"), PHONE, **TOUCH)
    long, short = (
        page.locator("button .text", has_text=word).first.bounding_box()["height"]
        for word in ("accommodation", "level")
    )
    assert long == short


def test_a_tile_is_taken_back_by_a_tap_on_it_or_on_its_box(visit):
    printout = puzzlegen.make("scramble", ["banana", "orange"], seed=1, difficulty="hard")
    page = visit(printout.to_bytes("html"), PHONE, **TOUCH)
    card = page.locator(".card").filter(has=page.locator(".tile", has_text="B"))
    tiles = card.locator(".tile", has_text="A")
    tiles.nth(2).tap()
    tiles.nth(1).tap()
    assert [x.get_attribute("aria-pressed") for x in tiles.all()] == ["false", "true", "true"]
    tiles.nth(1).tap()
    assert [x.get_attribute("aria-pressed") for x in tiles.all()] == ["false", "false", "true"]
    assert card.locator(".letter").all_inner_texts()[:2] == ["A", ""]
    card.locator(".box").first.tap()
    assert not "".join(card.locator(".letter").all_inner_texts())
    assert not page.evaluate("document.activeElement.matches('input')")


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_equal_clues_are_right_either_way(visit, order):
    words = {"cat": "A pet", "dog": "a pet.", "oak": "A tree", "sun": "A star", "red": "A colour"}
    page = visit(puzzlegen.make("pairs", words, seed=1).to_bytes("html"))
    for word, place in zip(["CAT", "DOG"], order, strict=True):
        page.locator(".word", has_text=word).click()
        page.locator(".clue", has_text="pet").nth(place).click()
    page.locator(".word", has_text="OAK").click()
    page.locator(".clue", has_text="star").click()
    page.get_by_role("button", name="Check").click()
    assert page.get_by_role("status").inner_text() == "Right: 2. Wrong: 1."
    assert "wrong" in page.locator(".word", has_text="OAK").inner_text()


def test_a_deduction_tells_each_mark_in_words(visit):
    row = made("wordle").puzzles[0].rows[0]
    page = visit(made("wordle").to_bytes("html"))
    label = page.locator(".card .guess").first.get_attribute("aria-label")
    starts = {"+": "right letter", "|": "in the word", "/": "not in the word"}
    for said, letter, mark in zip(label.split("; "), row.guess, row.marks, strict=True):
        assert said.startswith(f"{letter}: {starts[mark]}")


def test_a_fill_in_offers_the_words_that_fit_and_crosses_them_off(visit):
    printout = puzzlegen.make("crossword", WORDS, seed=1, effort=QUICK, clues="bank")
    page = visit(printout.to_bytes("html"))
    letters = pupil.descriptions(printout)[0].questions[0].right[0]
    first = next(x for x in printout.puzzles[0].entries if x.answer == letters)
    assert first.printed(False) in page.locator(".prompt").inner_text()
    assert page.locator(".board i").count() == 0  # a hyphen would name X-RAY's slot
    press(page, *first.answer)
    assert page.locator(".bank .used").all_inner_texts() == [first.printed(False)]


@pytest.mark.parametrize(
    ("typed", "written", "goes_on"),
    [("school", "HO", True), ("ho", "HO", True), ("skool", "KO", False), ("schoal", "HO", True)],
)
def test_a_whole_word_typed_over_its_gaps_stays_in_its_own_boxes(visit, typed, written, goes_on):
    saved = json.loads(puzzlegen.make("missing", ["school", "garden"], seed=1).to_bytes("json"))
    words = saved["puzzles"][0]["words"]
    words.sort(key=lambda word: word["answer"], reverse=True)
    words[0]["shown"] = "SC__OL"
    page = visit(puzzlegen.load(saved).to_bytes("html"))
    press(page, *typed)
    assert "".join(page.locator(".letter").all_inner_texts()) == written
    assert page.locator(".prompt b").inner_text() == ("2" if goes_on else "1")


VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => %s;
    speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.name]);
"""
REMOTE = {"name": "remote", "lang": "en-US", "localService": False, "default": True}
FRENCH = {"name": "French", "lang": "fr-FR", "localService": True, "default": False}


@pytest.mark.parametrize("has_voice", [True, False])
def test_only_a_voice_on_the_device_says_the_word_or_else_it_is_glimpsed(visit, has_voice):
    voices = [REMOTE, FRENCH, *[FRENCH | {"name": "own", "lang": "en_GB"}] * has_voice]
    words = [Word("THEIR", written="their", sentence="It is their dog.")]
    html = puzzlegen.make("practice", words, seed=1).to_bytes("html")
    page = visit(html, first=VOICES % json.dumps(voices))
    assert "their" not in page.locator("body").inner_text()
    pupil.click(page, "Hear or see the word")
    assert page.evaluate("said") == [["their. It is their dog.", "own"]] * has_voice
    assert page.locator(".glimpse").inner_text() == "their" * (not has_voice)
    press(page, "t")
    assert not page.locator(".glimpse").inner_text()
