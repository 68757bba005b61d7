"""The clients at a terminal."""

import os
import select
import subprocess
import sys
from contextlib import ExitStack

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

CTRL_C, CTRL_D = "\x03", "\x04"


class Screen:
    def __init__(self, descriptor):
        self.shown = b""
        self._descriptor = descriptor
        self._seen = 0

    def wait_for(self, *cues):
        """Each cue must come after the one before it."""
        for cue in map(str.encode, cues):
            while cue not in self.shown[self._seen :]:
                assert select.select([self._descriptor], [], [], 30)[0], self.shown
                self.shown += os.read(self._descriptor, 4096)
            self._seen = self.shown.index(cue, self._seen) + len(cue)

    def type(self, keys):
        os.write(self._descriptor, keys.encode())


@pytest.fixture
def connect():
    def connect(port, game="wordle", program=("-m", "puzzlegen"), **redirections):
        ends = os.openpty()
        for end in ends:
            stack.callback(os.close, end)
        command = [sys.executable, *program, game, "connect", "--port", str(port)]
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], ends[1]) | redirections
        environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        client = stack.enter_context(subprocess.Popen(command, env=environment, **streams))
        stack.callback(client.kill)
        screen = Screen(ends[0])
        screen.wait_for(f"{game}>")
        return client, screen

    with ExitStack() as stack:
        yield connect


def test_a_password_is_asked_for_without_echo_and_can_be_backed_out_of(serve, dial, connect):
    port = serve().port
    _, screen = connect(port)
    for keys in (CTRL_C, CTRL_D, "zqzqzq\r"):
        screen.type("register ann\r")
        screen.wait_for("Password:")
        screen.type(keys)
        screen.wait_for("wordle>")
    assert b"Registered ann" in screen.shown  # before the next prompt
    assert b"z" not in screen.shown
    assert b"empty" not in screen.shown
    assert dial(port).ask("login ann zqzqzq")["reply"] == "login"


def test_notices_stay_on_the_screen_when_the_replies_are_redirected(serve, dial, connect):
    port = serve().port
    client, screen = connect(port, stdout=subprocess.PIPE)
    screen.type("register ann pw\rlogin ann pw\r")
    assert any(b"Logged in" in line for line in client.stdout)
    bob = dial(port)
    bob.log_in("bob")
    bob.play("those")
    bob.ask("share")
    screen.wait_for("bob shared a game")
    screen.type("quit\r")
    assert b"shared a game" not in client.communicate(timeout=30)[0]


def test_a_client_outlasts_a_restart_and_resumes_its_game(serve, connect):
    server = serve()
    client, screen = connect(server.port)
    screen.type("register ann pw\rlogin ann pw\rplay\rguess geese\r")
    screen.wait_for("XXX++", "wordle>")
    screen.type("guess th")
    server.stop()
    screen.wait_for("Reconnecting")
    server = serve(port=server.port)
    screen.wait_for("resumed", "XXX++")
    screen.type("ose\r")
    screen.wait_for("You won", "wordle>")
    screen.type("logout\r")
    screen.wait_for("Logged out", "wordle>")
    server.stop()
    screen.wait_for("Reconnecting")
    screen.type("stats\r")
    server = serve(port=server.port)
    screen.wait_for("Connected again", "not logged in", "wordle>")
    server.stop()
    screen.wait_for("Reconnecting", "wordle>")  # until then, the terminal would swallow the key
    screen.type(CTRL_C)
    assert client.wait(30) == 0


def test_a_match_goes_on_after_a_restart_with_its_score(serve, connect):
    server = serve()
    _, screen = connect(server.port, "match")
    screen.type("set ate\rsubmit late\rsubmit gate\rsubmit dog\r")
    screen.wait_for("Score: 2", "Score: 1")
    server.stop()
    serve(port=server.port)
    screen.wait_for("Your game goes on", "LATE")
    screen.type("submit water\r")
    screen.wait_for("Score: 2")


AS_ON_WINDOWS = """
import prompt_toolkit.output
class NoConsoleScreenBufferError(Exception): pass
def create_output(stream): raise NoConsoleScreenBufferError
prompt_toolkit.output.create_output = create_output
from puzzlegen.cli.main import main
main()
"""


def test_without_the_line_editor_there_are_plain_prompts(serve, dial, connect):
    port = serve().port
    options = {"stdout": subprocess.PIPE, "start_new_session": True}
    client, screen = connect(port, program=["-c", AS_ON_WINDOWS], **options)
    screen.type("register ann\r")
    screen.wait_for("Password:")
    screen.type("zqzqzq\r")
    screen.wait_for("wordle>")
    screen.type("quit\r")
    assert b"Registered ann" in client.communicate(timeout=30)[0]
    assert b"zq" not in screen.shown
    assert dial(port).ask("login ann zqzqzq")["reply"] == "login"
