"""Typing, help, the result and storage, on a crossword whose grid is known."""

import html
from dataclasses import replace

import pytest

from puzzlegen.crossword.model import Cell, Crossword, Direction, Entry
from puzzlegen.document import Document, Sheet
from puzzlegen.options.page import PageOptions
from puzzlegen.publishing.rendering import render
from tests.formats.playable.pupil import PHONE, TOUCH, cell, click, press, sign_in

MARKUP = '</script><img src=x onerror="alert(1)"> <!-- $data &amp;'
# G O A T
# N . . O
# U . . E
GOAT = Crossword(
    4,
    3,
    (
        Entry("GOAT", "It bleats", 0, 0, Direction.ACROSS, "written"),
        Entry("GNU", "A wildebeest", 0, 0, Direction.DOWN, "written"),
        Entry("TOE", "On a foot", 3, 0, Direction.DOWN, "written"),
    ),
)
# What an iPhone does: its keyboard covers the page, and only the visual viewport shrinks.
COVERING_KEYBOARD = """
    const view = new EventTarget();
    Object.assign(view, { height: 680, scale: 1, offsetLeft: 0, offsetTop: 0 });
    Object.defineProperty(window, "visualViewport", { value: view });
    addEventListener("focusin", () => {
        view.height = 340;
        view.dispatchEvent(new Event("resize"));
    });
"""


def file_of(puzzle=GOAT, name="", lang=None, part="all", **looks):
    document = Document("crossword", (Sheet("crossword", (puzzle,), name=name),), lang=lang)
    return render(document, ".html", PageOptions(**looks), part)[0].data


def one_word(answer, lang, **looks):
    entry = Entry(answer, "Clue", 0, 0, Direction.ACROSS, "written")
    return file_of(Crossword(len(answer), 1, (entry,)), lang=lang, **looks)


def grid(page):
    """Its rows, with _ for an empty square and brackets round the cursor."""
    return page.evaluate("""[...document.querySelector(".board").children].map((row) =>
        [...row.children].map((cell) => {
            const letter = cell.matches(".box") ? cell.querySelector(".letter").textContent : ".";
            return cell.matches(".current") ? `[${letter || "_"}]` : letter || "_";
        }).join("")).join(" ")""")


def test_the_keys_do_what_solvers_expect(visit):
    page = visit(file_of())
    for keys, expected in [
        ("g o", "GO[_]_ _.._ _.._"),
        ("Backspace", "G[_]__ _.._ _.._"),
        ("o a x Backspace", "GOA[_] _.._ _.._"),
        ("ArrowDown t", "GOAT _..[_] _.._"),  # an arrow turns before it moves
        ("ArrowLeft", "GOAT [_].._ _.._"),  # and jumps a gap
        ("Shift+Tab End Delete", "GOA[_] _.._ _.._"),
        ("Tab Tab", "GOA[_] _.._ _.._"),
        ("Space Home Space g n", "GOA_ N.._ [_].._"),
    ]:
        press(page, *keys.split())
        assert grid(page) == expected, keys
    press(page, "Tab", "Tab")
    assert page.evaluate("document.activeElement.textContent") == "Check"


def test_a_second_tap_turns(visit):
    page, prompts = visit(file_of(), PHONE, **TOUCH), []
    for square in [(0, 0), (0, 0), (0, 0), (3, 2), (3, 2), (3, 0)]:
        cell(page, *square).tap()
        prompts.append(page.locator(".prompt b").inner_text())
    assert prompts == ["1 Across", "1 Down", "1 Across", "2 Down", "2 Down", "2 Down"]


@pytest.mark.parametrize("typed", ["goat", "oat"])
def test_a_starter_letter_is_fixed_and_may_be_typed_or_not(visit, typed):
    page = visit(file_of(replace(GOAT, hints=(Cell(0, 0),))))
    press(page, *typed)
    assert grid(page).startswith("GOA[T]")
    press(page, *["Backspace"] * 5, "Delete")
    assert grid(page).startswith("[G]___")


@pytest.mark.parametrize("typed", ["llave", "lave"])
def test_a_starter_letter_may_be_left_out_before_its_double(visit, typed):
    entry = Entry("LLAVE", "Key", 0, 0, Direction.ACROSS, "written")
    page = visit(file_of(Crossword(5, 1, (entry,), hints=(Cell(0, 0),))))
    press(page, *typed)
    assert grid(page) == "LLAV[E]"


def test_dead_keys_composing_keyboards_and_the_extra_keys(visit):
    page = visit(one_word("ÉLÈVES", "fr", lowercase=True), PHONE, **TOUCH)
    session = page.context.new_cdp_session(page)

    def compose(*texts):
        for text in texts:
            ends = {"selectionStart": len(text), "selectionEnd": len(text)}
            session.send("Input.imeSetComposition", {"text": text, **ends})

    cell(page, 0, 0).tap()
    compose("´")
    page.keyboard.insert_text("é")
    assert grid(page) == "é[_]____"
    compose("l", "lx", "lxy", "lx", "l")
    assert grid(page) == "él[_]___"
    page.get_by_role("button", name="è", exact=True).tap()
    compose("lv", "lve")
    page.keyboard.insert_text("lve")
    assert grid(page) == "élève[_]"
    page.evaluate("document.execCommand('delete')")  # a Backspace with no key event
    assert grid(page) == "élèv[_]_"
    page.keyboard.insert_text("e\u0301")
    assert grid(page) == "élèvé[_]"


@pytest.mark.parametrize(
    ("answer", "lang", "typed"),
    [
        ("BAERFUSS", "de", "bär-fuß"),
        ("FUẞ", "de", "fuß"),
        ("ΗΛΙΟΣ", "el", "xήλιος"),
        ("CO2", None, "co2"),
    ],
)
def test_typing_follows_the_languages_spelling(visit, answer, lang, typed):
    page = visit(one_word(answer, lang, sheet_lang="en"))
    page.keyboard.type(typed)
    assert page.locator(".result h2").inner_text() == "Well done!"


def test_a_whole_alphabet_unfolds_in_place_of_the_phones_keyboard(visit):
    page = visit(one_word("ΩΡΑ", "el", sheet_lang="en"), PHONE, **TOUCH)
    click(page, "More letters", "Ω", "Ψ", "Erase", "Ρ")
    assert grid(page) == "ΩΡ[_]" and page.locator(".typing").get_attribute("inputmode") == "none"
    assert page.locator(".keys").evaluate("(keys) => keys.scrollWidth === keys.clientWidth")


def test_the_clue_and_the_square_stay_above_a_keyboard_that_covers_the_page(visit):
    tall = Crossword(1, 12, (Entry("ABCDEFGHIJKL", "Clue", 0, 0, Direction.DOWN, "written"),))
    page = visit(file_of(tall), PHONE, first=COVERING_KEYBOARD, **TOUCH)
    cell(page, 0, 11).tap()
    clue, square = page.locator(".prompt").bounding_box(), cell(page, 0, 11).bounding_box()
    assert square["y"] >= 0 and square["y"] + square["height"] <= clue["y"] <= 340 - clue["height"]


def test_check_marks_wrong_words_and_the_result_counts_the_help(visit):
    page = visit(file_of(name="Pupil One", title="Week 12"), permissions=["clipboard-read"])
    press(page, *"goat", "Tab", *"gnx")
    click(page, "Check")
    marks = page.locator(".item .mark")
    assert marks.all_text_contents() == ["right", "wrong", ""]
    assert grid(page) == "GOAT N.._ [X].._"
    click(page, "Reveal", "A letter")
    assert grid(page) == "[G]OAT N.._ U.._" and marks.all_text_contents() == ["right", "", ""]
    press(page, "End", "Delete")
    assert grid(page) == "GOAT N.._ [U].._"  # a revealed letter stays
    click(page, "Finish", "Back to the puzzle", "Next word", "Reveal", "A word", "Copy")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[:2] == ["Week 12", "Name: Pupil One"] and lines[2].startswith("Date: ")
    helped = "Checks: 1, Letters revealed: 1, Words revealed: 1"
    assert lines[4:8] == [
        f"Crossword: 2 / 3 ({helped}, Changes after Finish: 1)",
        "1 Across: GOAT",
        "1 Down: GNU",
        "2 Down: TOE (revealed)",
    ]
    click(page, "Start again", "Yes")
    assert grid(page) == "[_]___ _.._ _.._"
    press(page, *"goat", "Tab", *"gnu", "Tab", *"toe")
    assert f"{helped}, Fresh starts: 1" in page.locator(".result small").inner_text()
    assert page.locator(".result li b").inner_text() == "2 / 3"


def test_a_double_tap_does_not_start_again(visit):
    page = visit(file_of(), PHONE, **TOUCH)
    press(page, *"go")
    click(page, "Finish", "Start again")
    assert page.get_by_role("button", name="Yes").is_disabled()
    click(page, "No")
    assert grid(page) == "GO[_]_ _.._ _.._"


def test_pupils_who_share_a_tablet_keep_their_work_apart(visit):
    begun, empty = "[G]O__ _.._ _.._", "[_]___ _.._ _.._"
    page = visit(file_of(), name="Ann Roe")
    press(page, *"go")
    page.reload()
    assert "Ann" not in page.content() and not page.locator(".board").count()
    sign_in(page, "Ben")
    assert grid(page) == empty
    click(page, "Not you?")
    sign_in(page, " ann  roe")
    assert grid(page) == begun
    for looks in {"title": "Test"}, {"footer": "Class 4"}, {"part": "sheets"}:
        assert grid(visit(file_of(**looks), page=page, name="Ann Roe")) == empty


def test_a_full_storage_is_warned_of(visit):
    page = visit(file_of())
    assert not page.get_by_role("alert").inner_text()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    press(page, "g")
    assert "will be lost" in page.get_by_role("alert").inner_text()


def test_it_plays_in_a_sandboxed_frame_with_no_storage_or_crypto(visit):
    inner = html.escape(file_of().decode())
    frame = f'<iframe sandbox="allow-scripts" width="700" height="700" srcdoc="{inner}"></iframe>'
    page = visit(
        f'<meta charset="utf-8">{frame}'.encode(),
        first="delete Crypto.prototype.subtle",
        name=False,
    )
    sign_in(page.frames[1])
    assert "will be lost" in page.frames[1].get_by_role("alert").inner_text()
    cell(page.frames[1], 0, 0).click()
    press(page, *"goat", "Tab", *"gnu", "Tab", *"toe")
    assert page.frames[1].locator(".result h2").inner_text() == "Well done!"


def test_users_text_stays_text_in_the_sheets_language(visit):
    puzzle = replace(GOAT, entries=(replace(GOAT.entries[0], clue=MARKUP),))
    looks = dict.fromkeys(["title", "instructions", "footer"], MARKUP)
    page = visit(file_of(puzzle, MARKUP, sheet_lang="pl", **looks))
    assert page.title() == MARKUP and page.locator("body").inner_text().count(MARKUP) == 6
    assert page.locator("img").count() == 0 and page.locator("html").get_attribute("lang") == "pl"
    assert page.locator(".tools").inner_text().split() == ["Sprawdź", "Odkryj", "Zakończ"]
