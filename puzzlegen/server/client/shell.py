"""The loop that both clients run: read a command, send it, show the reply."""

import asyncio
import random
from collections.abc import Callable
from contextlib import AsyncExitStack, closing
from typing import Protocol

from puzzlegen.errors import PuzzlegenError
from puzzlegen.play.messages import Message, split_command
from puzzlegen.play.terminal import is_interactive, show
from puzzlegen.server.client.connection import (
    MALFORMED,
    NOT_UNDERSTOOD,
    Connection,
    LinkLostError,
    connected,
)
from puzzlegen.server.client.keyboard import Keyboard, open_keyboard
from puzzlegen.server.settings import Settings

_FIRST_RETRY = 0.25
_SLOWEST_RETRY = 4.0
_PATIENCE = 10 * 60.0  # seconds of trying to reconnect


class GameClient(Protocol):
    async def run(self, line: str) -> bool:
        """Carry out one command, and say whether to go on."""

    def on_push(self, push: Message) -> None: ...

    async def resume(self, connection: Connection) -> None:
        """Go on over a new connection, from where the lost one left off."""

    async def linger(self) -> None:
        """Wait briefly for whatever is still due."""

    def close(self) -> None: ...


async def run_shell(
    game: str,
    settings: Settings,
    make_client: Callable[[Connection, Keyboard], GameClient],
    notify: Callable[[str], None],
) -> None:
    try:
        async with AsyncExitStack() as link:
            connection = await link.enter_async_context(connected(settings, game))
            keyboard = open_keyboard(f"{game}> ")
            with closing(make_client(connection, keyboard)) as client:
                connection.on_push = client.on_push
                show(connection.welcome)
                shell = _Shell(game, settings, keyboard, client, link, notify)
                await shell.run(connection)
    except MALFORMED:
        raise PuzzlegenError(NOT_UNDERSTOOD) from None


class _Shell:
    """At a terminal it outlasts the link. A script must not go on after a command that was lost."""

    def __init__(
        self,
        game: str,
        settings: Settings,
        keyboard: Keyboard,
        client: GameClient,
        link: AsyncExitStack,
        notify: Callable[[str], None],
    ) -> None:
        self._game = game
        self._settings = settings
        self._keyboard = keyboard
        self._client = client
        self._link = link  # holds the present connection
        self._notify = notify
        self._typing: asyncio.Task[str | None] | None = None

    async def run(self, connection: Connection) -> None:
        try:
            while (lost := await self._take_commands(connection)) and is_interactive():
                if (new := await self._reconnect_unless_left(lost)) is None:
                    return
                connection = new
            if lost:
                raise lost
        finally:
            await _cancel(self._typing)

    def _line(self) -> "asyncio.Task[str | None]":
        """The prompt stays open, with what is typed so far, while the link comes and goes."""
        self._typing = self._typing or asyncio.create_task(self._keyboard.line())
        return self._typing

    async def _take_commands(self, connection: Connection) -> LinkLostError | None:
        """Until the player leaves, or the link is lost."""
        try:
            while line := await connection.while_open(asyncio.shield(self._line())):
                self._typing = None
                if not await self._run(line):
                    return None
            await self._client.linger()
        except LinkLostError as lost:
            return lost
        return None

    async def _run(self, line: str) -> bool:
        try:
            return await self._client.run(line)
        except LinkLostError:
            if is_interactive():  # it is not sent again, since a guess could then count twice
                self._notify(f"No answer came to your {split_command(line)[0]} command.")
                if split_command(line)[0] == "quit":
                    return False
            raise

    async def _reconnect_unless_left(self, lost: LinkLostError) -> Connection | None:
        """A command that is typed meanwhile waits for the connection."""
        reason = str(lost)
        self._notify(f"{reason[0].upper()}{reason[1:]} Reconnecting; Ctrl-C leaves.")
        await self._link.aclose()
        trying, typing = asyncio.create_task(self._reconnect()), self._line()
        try:
            await asyncio.wait([trying, typing], return_when=asyncio.FIRST_COMPLETED)
            if not trying.done() and split_command(typing.result() or "quit")[0] == "quit":
                return None
            return await trying
        finally:
            await _cancel(trying)

    async def _reconnect(self) -> Connection:
        loop, wait = asyncio.get_running_loop(), _FIRST_RETRY
        give_up = loop.time() + _PATIENCE
        while True:
            await asyncio.sleep(wait * random.uniform(0.5, 1))  # or a class comes back all at once
            try:
                link = connected(self._settings, self._game)
                connection = await self._link.enter_async_context(link)
                connection.on_push = self._client.on_push
                self._notify("Connected again.")
                await self._client.resume(connection)
                return connection
            except PuzzlegenError:
                await self._link.aclose()
                if loop.time() >= give_up:
                    raise
            wait = min(2 * wait, _SLOWEST_RETRY)


async def _cancel(task: "asyncio.Task[object] | None") -> None:
    if task and task.cancel():
        await asyncio.wait([task])
