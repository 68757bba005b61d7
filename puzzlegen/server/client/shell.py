"""The loop that both clients run: read a command, send it, show the reply."""

from collections.abc import Callable
from contextlib import closing
from typing import Protocol

from puzzlegen.errors import PuzzlegenError
from puzzlegen.play.messages import Message
from puzzlegen.play.terminal import show
from puzzlegen.server.client.connection import MALFORMED, NOT_UNDERSTOOD, Connection, connected
from puzzlegen.server.client.keyboard import Keyboard, open_keyboard
from puzzlegen.server.settings import Settings


class GameClient(Protocol):
    async def run(self, line: str) -> bool:
        """Carry out one command, and say whether to go on."""

    def on_push(self, push: Message) -> None: ...

    async def linger(self) -> None:
        """Wait briefly for whatever is still due."""

    def close(self) -> None: ...


async def run_shell(
    game: str, settings: Settings, make_client: Callable[[Connection, Keyboard], GameClient]
) -> None:
    try:
        async with connected(settings, game) as connection:
            keyboard = open_keyboard(f"{game}> ")
            with closing(make_client(connection, keyboard)) as client:
                connection.on_push = client.on_push
                show(connection.welcome)
                await _take_commands(connection, keyboard, client)
    except MALFORMED:
        raise PuzzlegenError(NOT_UNDERSTOOD) from None


async def _take_commands(connection: Connection, keyboard: Keyboard, client: GameClient) -> None:
    while line := await connection.while_open(keyboard.line()):
        if not await client.run(line):
            return
    await client.linger()
