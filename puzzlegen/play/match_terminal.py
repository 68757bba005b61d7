"""Three Letter Match at the terminal."""

from puzzlegen.play.match_display import describe
from puzzlegen.play.match_session import WELCOME, MatchSession
from puzzlegen.play.terminal import show, typed_lines


def play_match(session: MatchSession) -> None:
    show(WELCOME)
    for line in typed_lines("match> "):
        reply = session.handle(line)
        show(describe(reply))
        if reply["reply"] == "bye":
            return
    if (last := session.handle("quit"))["reply"] == "quit":  # the input ended in mid-game
        show(describe(last))
