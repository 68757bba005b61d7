"""Plays as a pupil does, by keyboard or by touch, knowing only the answers in the view."""

import time

from puzzlegen.notices import unheard
from puzzlegen.options.page import PageOptions
from puzzlegen.publishing.homework import assignments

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


def click(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def sign_in(page, name=None):
    field = page.locator(".welcome input")
    field.fill(name or field.input_value() or "Sam")
    field.press("Enter")


def descriptions(printout):
    document = printout._document
    first, *_ = assignments(document, PageOptions().style(document), unheard)
    return [activity.description for activity in first.activities]


def solve(page, description, way="keyboard"):
    answers = [question.right[0] for question in description.questions]
    _WAYS[description.puzzle["game"], way](page, answers)


def _is_done(page):
    return page.locator(".result").count() > 0


def _boxes_by_keyboard(page, answers):
    if page.locator(".card .ruled").count():  # later words of a cipher fill themselves in
        _boxes_by_touch(page, answers, "click")
    for number, answer in enumerate(answers):
        if not _is_done(page):
            press(page, *["Enter"] * (number > 0))
            page.keyboard.type(answer.lower())


def _boxes_by_touch(page, answers, action="tap"):
    """A phone's keyboard sends no key events."""
    starts = page.locator(".item, .card .strip > div:has(.box:not(.given)) > .box:first-of-type")
    has_tiles, is_unclued = page.locator(".tile").count(), not starts.count()
    for index, answer in enumerate(answers):
        if _is_done(page):
            break
        if has_tiles:
            card = page.locator(".card").nth(index)
            givens = card.locator(".letter").all_inner_texts()
            for letter, given in zip(answer, givens, strict=True):
                if not given:
                    card.locator(".tile[aria-pressed=false]", has_text=letter).first.tap()
            continue
        if not is_unclued:
            getattr(starts.nth(index), action)()
        elif index:
            page.locator(".cue button").last.tap()
        page.locator(".typing").focus()
        page.keyboard.insert_text(answer)


def _ends(answer):
    x, y, *last = map(int, answer.split())
    return (x, y), tuple(last)


def _search_by_keyboard(page, answers):
    x = y = 0
    for column, row in (end for answer in answers for end in _ends(answer)):
        press(page, *["ArrowRight"] * (column - x), *["ArrowLeft"] * (x - column))
        press(page, *["ArrowDown"] * (row - y), *["ArrowUp"] * (y - row), "Enter")
        x, y = column, row


def _search_by_touch(page, answers):
    for number, answer in enumerate(answers):
        first, last = (cell(page, *end) for end in _ends(answer))
        if number % 2:
            last.tap()
            first.tap()
        else:
            drag(page, middle(first), middle(last))


def _pairs_by_keyboard(page, answers):
    """Enter on a word goes over to the clue beside it."""
    for row, number in enumerate(map(int, answers), 1):
        arrows = ["ArrowDown"] * (number - row) + ["ArrowUp"] * (row - number)
        press(page, "Enter", *arrows, "Enter")


def _pairs_by_touch(page, answers):
    for index, number in enumerate(map(int, answers)):
        ends = page.locator(".word").nth(index), page.locator(".clue").nth(number - 1)
        for end in ends[:: (-1) ** index]:
            end.tap()


def _form_by_keyboard(page, answers):
    for answer in answers:
        if page.locator(".line:focus").count():
            page.keyboard.type(answer)
        else:
            press(page, "Space", *["ArrowDown"] * int(answer))
        press(page, "Enter")


def _form_by_touch(page, answers):
    for field, answer in zip(page.locator("input.line, .options").all(), answers, strict=True):
        if field.locator("label").count():
            field.locator("label").nth(int(answer)).tap()
        else:
            field.tap()
            page.keyboard.insert_text(answer)


_WAYS = {
    ("boxes", "keyboard"): _boxes_by_keyboard,
    ("boxes", "touch"): _boxes_by_touch,
    ("search", "keyboard"): _search_by_keyboard,
    ("search", "touch"): _search_by_touch,
    ("pairs", "keyboard"): _pairs_by_keyboard,
    ("pairs", "touch"): _pairs_by_touch,
    ("form", "keyboard"): _form_by_keyboard,
    ("form", "touch"): _form_by_touch,
}
