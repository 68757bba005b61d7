"""Fixtures that drive the system's Chromium. conftest.py offers them to every test."""

import os
import shutil

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_SHELL = "chromium-headless-shell"  # it opens a page in under half the time, but shows no PDF

with_pdf_viewer = pytest.mark.parametrize("browser", ["whole"], indirect=True)


def chromium_path(*, whole=True):
    names = _NAMES if whole else (_SHELL, *_NAMES)
    return os.environ.get("PUZZLEGEN_CHROMIUM") or next(filter(None, map(shutil.which, names)), "")


def skip_for_want_of(what):
    """CI sets the variable, so that no browser test is passed over there."""
    if os.environ.get("PUZZLEGEN_REQUIRE_BROWSER"):
        pytest.fail(f"PUZZLEGEN_REQUIRE_BROWSER is set, but there is no {what}")
    pytest.skip(f"there is no {what}")


# Not for the whole session: while Playwright runs, `asyncio.run` fails in other tests.
@pytest.fixture(scope="module")
def browser(request):
    if not (path := chromium_path(whole=hasattr(request, "param"))):
        skip_for_want_of("Chromium on PATH or in PUZZLEGEN_CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def new_page(browser):
    """Opens a page with its own storage. It takes the arguments of Playwright's `new_context`,
    such as `viewport` and `has_touch`. An uncaught error in a script fails the test.
    """
    contexts, errors = [], []

    def new_page(**settings):
        contexts.append(browser.new_context(**settings))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert not errors
