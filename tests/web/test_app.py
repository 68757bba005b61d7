import asyncio
import json
import mimetypes
import socket

import httpx
import pytest

from puzzlegen.web.app import TYPES, create_app
from puzzlegen.web.guards import Site
from puzzlegen.web.limits import REQUEST_LIMIT, Capacity
from tests.samples import ROOT

STATIC = ROOT / "puzzlegen" / "web" / "static"
SCHOOL = Site(public_url="https://puzzles.example.org")


def reply(method, path, site=SCHOOL, capacity=None, **request):
    """From the application itself: no socket is opened."""

    async def ask():
        transport = httpx.ASGITransport(create_app(site, capacity or Capacity()))
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1:8470") as own:
            return await own.request(method, path, **request)

    return asyncio.run(ask())


@pytest.mark.parametrize(
    ("site", "host", "origin", "status"),
    [
        (Site(), "127.0.0.1:8470", None, 200),
        (Site(), "localhost:8470", "http://localhost:8470", 200),
        (Site("[::1]"), "[::1]:8470", "http://[::1]:8470", 200),
        (Site(), "other.example:8470", None, 403),
        (Site(), "localhost.other.example", None, 403),
        (Site(), "localhost:8470", "http://other.example", 403),
        (Site(), "localhost:8470", "http://localhost:9000", 403),
        (Site(), "localhost:8470", "null", 403),
        (Site(), "localhost:8470", "://", 403),
        (Site(None), "staff.example:8470", "http://staff.example:8470", 200),
        (Site(None), "staff.example:8470", "http://other.example", 403),
        (SCHOOL, "puzzles.example.org", "https://puzzles.example.org", 200),
        (SCHOOL, "127.0.0.1:8470", "https://puzzles.example.org", 200),
    ],
)
def test_a_foreign_host_or_origin_is_refused(site, host, origin, status):
    headers = {"host": host} | ({"origin": origin} if origin else {})
    assert reply("GET", "/", site, headers=headers).status_code == status


def test_only_the_sandboxed_player_may_run_inline_script():
    page, player = (
        reply("GET", "/").headers["content-security-policy"],
        reply("GET", "/player.html"),
    )
    assert "default-src 'none'" in page and "unsafe" not in page
    assert "default-src 'none'" in player.text and 'sandbox = "allow-scripts";' in player.text


def test_every_type_is_pinned_whatever_the_system_says(monkeypatch):
    served = {path.suffix: path for path in STATIC.rglob("*.*")}
    mimetypes.init()
    for suffix, path in served.items():
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
        found = reply("GET", path.relative_to(STATIC).as_posix()).headers["content-type"]
        assert found.startswith(TYPES[suffix])


@pytest.mark.parametrize("path", ["/%2e%2e/app.py", "/js/..%2f..%2fapp.py", "/pictures/none.png"])
def test_nothing_but_the_page_is_served(path):
    assert reply("GET", path).status_code == 404


def test_a_small_picture_is_served_and_may_be_cached():
    picture = reply("GET", "/pictures/scramble.png")
    assert picture.content.startswith(b"\x89PNG") and "max-age" in picture.headers["cache-control"]


async def never_ending():
    yield b"{"
    await asyncio.Event().wait()


@pytest.mark.parametrize(
    ("length", "capacity", "status", "text"),
    [
        (REQUEST_LIMIT + 1, {}, 413, "32 MB"),
        (None, {}, 411, "length"),
        (100, {"upload_seconds": 0.01}, 408, "too long"),
        (100, {"quick_jobs": 1, "long_jobs": 0, "waiting_jobs": -1}, 503, "busy"),
        (REQUEST_LIMIT, {"held_bytes": 100}, 503, "busy"),
    ],
)
def test_a_request_past_a_limit_is_refused_unread(length, capacity, status, text):
    headers = {"content-length": str(length)} if length else {}
    refused = reply(
        "POST", "/api/words", SCHOOL, Capacity(**capacity), content=never_ending(), headers=headers
    )
    assert refused.status_code == status and text in json.loads(refused.text)["error"]["text"]


def test_a_port_in_use_is_a_plain_error(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("web", "--no-browser", "--port", taken.getsockname()[1])
    assert result.returncode == 1 and "in use" in result.stderr and "--port" in result.stderr
