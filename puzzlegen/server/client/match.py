"""The Three Letter Match client."""

from dataclasses import dataclass, field

from puzzlegen.play import match_display
from puzzlegen.play.messages import Message
from puzzlegen.play.terminal import show
from puzzlegen.server.client.connection import Connection


@dataclass
class _Game:
    """What it takes to go on after a lost connection, which ends the game on the server."""

    pattern: str
    code: str
    is_shared: bool
    submitted: list[str] = field(default_factory=list)


class MatchClient:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._game: _Game | None = None

    async def run(self, line: str) -> bool:
        def hear(reply: Message) -> None:
            self._follow(line, reply)
            show(_describe(reply))

        reply = await self._connection.request(line, hear)
        return bool(reply["reply"] != "bye")

    def _follow(self, line: str, reply: Message) -> None:
        match reply["reply"]:
            case "set" | "join":
                self._game = _Game(reply["pattern"], reply["code"], reply["reply"] == "join")
            case "submit" if self._game:
                self._game.submitted.append(line)
            case "list" | "quit":
                self._game = None

    async def resume(self, connection: Connection) -> None:
        self._connection = connection
        if (game := self._game) is None:
            return
        if game.is_shared:
            reply = await connection.request(f"join {game.code}")
            if reply["reply"] == "join":
                show(
                    f"You are back in game {game.code}, as player {reply['player']}, from 0 points."
                )
                return
        await self._play_again(game)

    async def _play_again(self, game: _Game) -> None:
        """The same words give the same score."""
        reply = await self._connection.request(f"set {game.pattern}")
        if reply["reply"] == "error":
            self._game = None
            show(reply["message"])
            return
        alone = " The others have gone." if game.is_shared else ""
        game.code, game.is_shared = reply["code"], False
        for line in game.submitted:
            await self._connection.request(line)
        show(f"Your game goes on, with the new code {game.code}.{alone}")
        await self.run("scoreboard")

    def on_push(self, push: Message) -> None:
        match push["push"]:
            case "joined":
                if self._game:
                    self._game.is_shared = True
                show(f"Player {push['player']} has joined your game.")
            case "finished":
                show(f"Player {push['player']} has finished, with a score of {push['score']}.")
            case "list":
                show(f"Everyone has finished game {push['code']}.")
                show(match_display.word_list(push) + _all_scores(push))

    async def linger(self) -> None:
        await self._connection.request("ping")

    def close(self) -> None:
        pass


def _describe(reply: Message) -> str:
    match reply["reply"]:
        case "set":
            invitation = f"Game code: {reply['code']}. Others can play with: join {reply['code']}"
            return f"{match_display.describe(reply)}\n{invitation}"
        case "join":
            start = match_display.describe(reply | {"reply": "set"})
            return f"You are player {reply['player']} in game {reply['code']}.\n{start}"
        case "list" if "words" not in reply:
            wait = "The full list will come when the last player has finished."
            return f"{match_display.final_score(reply)}\n{wait}"
        case "list" | "scoreboard":
            return match_display.describe(reply) + _all_scores(reply)
        case "record":
            return f"Recorded: {reply['initials']} scored {reply['score']} with {reply['pattern']}."
        case "leaderboard":
            return _leaderboard(reply["scores"])
        case "pong":
            return "The server is there."
    return match_display.describe(reply)


def _all_scores(message: Message) -> str:
    if len(message["scores"]) == 1:
        return ""
    return "".join(
        f"\n  Player {player}{' (you)' if player == message['player'] else ''}: {score}"
        for player, score in enumerate(message["scores"], 1)
    )


def _leaderboard(scores: list[Message]) -> str:
    if not scores:
        return "No score is recorded yet. After a game, type: record ABC"
    rows = (
        f"{place:>5}  {each['initials']:<8}  {each['score']:>5}  {each['pattern']}"
        for place, each in enumerate(scores, 1)
    )
    return "\n".join(["Place  Initials  Score  Pattern", *rows])
