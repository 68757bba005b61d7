from itertools import count

import pytest

from benchmarks.web_server import web_host
from puzzlegen.formats.playable.page import player_page
from tests.formats.playable.pupil import TABLET, sign_in


@pytest.fixture
def visit(new_page, tmp_path):
    """Opens a page's bytes from disk. The test fails if the page asks for anything else.

    It gives the `name` that it is asked for, unless that is False.
    """
    numbers, requests = count(), []

    def visit(html, viewport=TABLET, *, page=None, first="", name=None, **settings):
        path = tmp_path / f"{next(numbers)}.html"
        path.write_bytes(html)
        page = page or new_page(viewport=viewport, reduced_motion="reduce", **settings)
        page.on("request", lambda request: requests.append(request.url))
        page.set_default_timeout(15_000)
        page.add_init_script(first)
        page.goto(path.as_uri())
        if name is not False:
            sign_in(page, name)
        page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
        return page

    yield visit
    assert all(url.startswith(tmp_path.as_uri()) for url in requests)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The address of a host that has only the player."""
    folder = tmp_path_factory.mktemp("site")
    (folder / "play").mkdir()
    (folder / "play" / "index.html").write_bytes(player_page())
    with web_host(folder) as host:
        yield host.url.rstrip("/")
