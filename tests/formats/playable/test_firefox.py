"""A link played in Firefox, through WebDriver BiDi. Playwright can't drive Debian's build."""

import json
import re
import shutil
import subprocess
from itertools import count

import pytest
from websockets.sync.client import connect

import puzzlegen
from tests.browser import skip_for_want_of
from tests.formats.playable.pupil import descriptions

WORDS = {"school": "Where you learn", "garden": "Flowers grow here", "rabbit": "It has long ears"}
ENTER = "\ue007"
FIND = """async (selector, index) => {
    const found = () => document.querySelectorAll(selector)[index];
    for (let n = 0; !found() && n < 300; n++) await new Promise((x) => setTimeout(x, 50));
    found().scrollIntoView({ block: "center" });
    for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame); // a board sizes itself
    return found();
}"""


class Tab:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._send("session.new", capabilities={})
        self._context = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(60))
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", context=self._context, wait="complete")

    def run(self, expression):
        target = {"context": self._context}
        reply = self._send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return reply["result"]

    def click(self, selector, index=0):
        node = self.run(f"({FIND})({json.dumps(selector)}, {index})")
        origin = {"type": "element", "element": {"sharedId": node["sharedId"]}}
        presses = [{"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")]
        self._act("pointer", [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *presses])

    def type(self, text):
        self._act(
            "key", [{"type": f"key{way}", "value": x} for x in text for way in ("Down", "Up")]
        )

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._send("input.performActions", context=self._context, actions=[source])


@pytest.fixture
def tab(tmp_path):
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        skip_for_want_of("Firefox")
    command = [path, "--headless", "--profile", tmp_path, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as firefox:
        try:
            address = next(filter(None, (re.search(r"ws://\S+", x) for x in firefox.stderr)))[0]
            with connect(f"{address}/session", proxy=None) as socket:
                yield Tab(socket)
        finally:
            firefox.terminate()


def test_each_game_is_played_kept_and_reported(tab, site):
    activities = ["crossword", "wordsearch", "pairs", "practice"]
    printout = puzzlegen.make("pack", WORDS, seed=1, activities=activities)
    tab.go(printout.links(site)[0].url)
    tab.click(".welcome input")
    tab.type(f"Zoë{ENTER}")
    for place, description in enumerate(descriptions(printout)):
        tab.click("[role=tab]", place)
        puzzle = description.puzzle
        for index, (answer, *_) in enumerate(x.right for x in description.questions):
            if puzzle["game"] == "search":
                x, y, last_x, last_y = map(int, answer.split())
                for column, row in (x, y), (last_x, last_y):
                    tab.click(".search [role=gridcell]", row * puzzle["grid"]["width"] + column)
            elif puzzle["game"] == "pairs":
                tab.click(".word", index)
                tab.click(".clue", int(answer) - 1)
            else:
                tab.type(ENTER * bool(index) + answer.lower())
    tab.reload()
    tab.click(".welcome input")
    tab.type(f"Zoë{ENTER}")
    tab.click(".tools > button:last-child")
    tab.run("navigator.clipboard.writeText = async (text) => (window.copied = text)")
    tab.click(".result .buttons button")
    marks = printout.results(tab.run("copied")["value"])
    assert [(work.name, work.score) for work in marks.marked] == [
        ("Zoë", len(each.questions)) for each in descriptions(printout)
    ]
