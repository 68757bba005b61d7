"""Plays each kind as a pupil does, by keyboard or by touch, knowing only the puzzle's answers."""

import time

from puzzlegen.crossword.model import Direction

PHONE, TABLET = {"width": 360, "height": 680}, {"width": 1024, "height": 768}
TOUCH = {"has_touch": True, "is_mobile": True}


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def cell(page, column, row):
    return page.locator(".board:visible > *").nth(row).locator("> *").nth(column)


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def swipe(page, frames):
    """Real touches, which would scroll the page if it let them. A frame has a point a finger."""
    session = page.context.new_cdp_session(page)
    steps = [("Start", frames[0]), *(("Move", points) for points in frames[1:]), ("End", [])]
    began = time.time()
    for number, (name, points) in enumerate(steps):
        moment = began + number / 100  # so the speed is the same on a busy machine
        event = {"type": f"touch{name}", "touchPoints": points, "timestamp": moment}
        session.send("Input.dispatchTouchEvent", event)


def drag(page, start, end):
    halfway = {axis: (start[axis] + end[axis]) / 2 + 4 for axis in "xy"}
    swipe(page, [[start], [halfway], [end]])


def in_clue_order(crossword):
    return [entry for direction in Direction for _, entry in crossword.numbered(direction)]


def gaps(entry):
    return "".join(x for x, mark in zip(entry.word.answer, entry.shown, strict=True) if mark == "_")


def type_words(page, words, then=None):
    for number, word in enumerate(words):
        if number and then:
            press(page, then)
        page.keyboard.type(word.lower())


def tap_and_write(page, selector, words):
    """A phone's keyboard sends no key events."""
    for index, word in enumerate(words):
        page.locator(selector).nth(index).tap()
        page.keyboard.insert_text(word)


def search_by_keyboard(page, puzzle):
    x = y = 0
    for entry in puzzle.entries:
        for column, row in (entry.cells[0], entry.cells[-1]):
            press(page, *["ArrowRight"] * (column - x), *["ArrowLeft"] * (x - column))
            press(page, *["ArrowDown"] * (row - y), *["ArrowUp"] * (y - row), "Enter")
            x, y = column, row


def search_by_touch(page, puzzle):
    for number, entry in enumerate(puzzle.entries):
        first, last = cell(page, *entry.cells[0]), cell(page, *entry.cells[-1])
        if number % 2:
            last.tap()
            first.tap()
        else:
            drag(page, middle(first), middle(last))


def scramble_by_touch(page, puzzle):
    for index, entry in enumerate(puzzle.entries):
        free = page.locator(".card").nth(index).locator(".tile[aria-pressed=false]")
        for place, letter in enumerate(entry.word.answer):
            if place not in entry.given:
                free.filter(has_text=letter).first.tap()


def pairs_by_keyboard(page, puzzle):
    """Enter on a word goes over to the clue beside it."""
    for row, (number, *_) in enumerate(puzzle.solution(), 1):
        arrows = ["ArrowDown"] * (number - row) + ["ArrowUp"] * (row - number)
        press(page, "Enter", *arrows, "Enter")


def pairs_by_touch(page, puzzle):
    for index, (number, *_) in enumerate(puzzle.solution()):
        ends = page.locator(".word").nth(index), page.locator(".clue").nth(number - 1)
        for end in ends[:: (-1) ** index]:
            end.tap()


def _one(solve):
    return lambda page, puzzles: solve(page, *puzzles)


BY_KEYBOARD = {
    "crossword": _one(
        lambda page, x: type_words(page, (e.answer for e in in_clue_order(x)), "Tab")
    ),
    "wordsearch": _one(search_by_keyboard),
    "scramble": _one(lambda page, x: type_words(page, (word.answer for word in x.words), "Enter")),
    "missing": _one(lambda page, x: type_words(page, map(gaps, x.entries))),
    "pairs": _one(pairs_by_keyboard),
    "wordle": lambda page, puzzles: type_words(page, (x.answer for x in puzzles)),
}
BY_TOUCH = {
    "crossword": _one(
        lambda page, x: tap_and_write(page, ".item", (e.answer for e in in_clue_order(x)))
    ),
    "wordsearch": _one(search_by_touch),
    "scramble": _one(scramble_by_touch),
    "missing": _one(lambda page, x: tap_and_write(page, ".card .side", map(gaps, x.entries))),
    "pairs": _one(pairs_by_touch),
    "wordle": lambda page, puzzles: tap_and_write(page, ".card .side", (x.answer for x in puzzles)),
}
