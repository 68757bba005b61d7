"""The Wordle client."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from puzzlegen.play.messages import Message, first_word, split_command
from puzzlegen.play.terminal import is_interactive, show
from puzzlegen.server.client import wordle_text as text
from puzzlegen.server.client.connection import Connection
from puzzlegen.server.client.inbox import ShareInbox
from puzzlegen.server.client.keyboard import Keyboard
from puzzlegen.server.multicast import multicast_route
from puzzlegen.server.protocol import PASSWORD_COMMANDS, TRANSLATION_TIMEOUT
from puzzlegen.server.settings import Settings


class WordleClient:
    def __init__(
        self,
        connection: Connection,
        keyboard: Keyboard,
        *,
        settings: Settings,
        notify: Callable[[str], None],
    ) -> None:
        self._connection = connection
        self._keyboard = keyboard
        self._settings = settings
        self._inbox = ShareInbox(lambda share: notify(f"{share['name']} shared a game: see shares"))
        self._login: str | None = None  # the command that logged the player in, for `resume`
        self._translations_due = 0
        self._translations_heard = asyncio.Semaphore(0)

    async def run(self, line: str) -> bool:
        command, argument = split_command(line)
        if command == "quit":
            await self.linger()
            return False
        if command == "shares":
            await self._connection.request("ping")  # whatever was pushed before it has arrived
            show(text.shares(self._inbox.shares))
        elif command in PASSWORD_COMMANDS and argument and not first_word(argument)[1]:
            password = await self._keyboard.password()
            if password is not None:
                await self._send(f"{line} {password}")
        else:
            await self._send(line)
        return True

    def on_push(self, push: Message) -> None:
        match push["push"]:
            case "top":
                show(text.top_three(push["players"]))
            case "share":
                self._inbox.add(push)
            case "translation":
                show(text.translation(push))
                self._translations_heard.release()
            case "taken_over":
                self._login = None
                self._inbox.leave()
                show(f"{push['name']} has logged in on another connection. You are logged out.")

    async def resume(self, connection: Connection) -> None:
        self._connection = connection
        self._translations_due, self._translations_heard = 0, asyncio.Semaphore(0)
        if self._login is None:
            return
        reply = await connection.request(self._login)
        if reply["reply"] == "login":
            await self._join_group(reply["multicast"])
        else:
            self._login = None
        if reply.get("game"):
            await self._send("play")
        else:
            self._on_reply(reply)

    async def linger(self) -> None:
        await self._connection.request("ping")
        with suppress(TimeoutError):
            async with asyncio.timeout(TRANSLATION_TIMEOUT + 1):
                for _ in range(self._translations_due):
                    await self._translations_heard.acquire()

    def close(self) -> None:
        self._inbox.leave()

    async def _send(self, line: str) -> None:
        def hear(reply: Message) -> None:
            if reply["reply"] == "login":
                self._login = line
            self._on_reply(reply)

        if split_command(line)[0] == "logout":  # even if it is lost: the next pupil may sit down
            self._login = None
        reply = await self._connection.request(line, hear)
        if reply["reply"] == "login":
            await self._join_group(reply["multicast"])

    def _on_reply(self, reply: Message) -> None:
        match reply["reply"]:
            case "error":
                show(reply["message"])
            case "help":
                show(f"{reply['text']}\n{text.OWN_HELP}")
            case "register":
                show(f"Registered {reply['name']}. Now type: login {reply['name']}")
            case "login":
                step = "Your game is waiting. To go on" if reply["game"] else "To start a game"
                show(f"Logged in as {reply['name']}. {step}, type: play")
            case "logout":
                self._inbox.leave()
                self._show_result(reply["result"])
                show("Logged out.")
            case "play":
                show(text.game_start(reply["game"], resumed=reply["resumed"]))
                if reply["game"]["rows"]:
                    show(text.board(reply["game"]))
            case "guess":
                goes_on = reply["result"] is None
                show(text.board(reply["game"], latest_only=not is_interactive(), letters=goes_on))
                self._show_result(reply["result"])
            case "stats":
                show(text.statistics(reply["statistics"]))
            case "ranking":
                show(text.ranking(reply["players"], reply["you"]))
            case "share":
                show(f"Shared your game of round {reply['round']}.")
            case "pong":
                show("The server is there.")

    def _show_result(self, result: Message | None) -> None:
        if result is None:
            return
        show(text.game_end(result))
        if translation := result["translation"]:
            if translation["text"] is None:
                self._translations_due += 1
            else:
                show(text.translation(translation))

    async def _join_group(self, multicast: Message | None) -> None:
        if multicast and self._settings.multicast:
            route = multicast_route(self._connection.local_address, self._settings)
            await self._inbox.join(multicast, route.interface)
