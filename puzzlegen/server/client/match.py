"""The Three Letter Match client."""

from puzzlegen.play import match_display
from puzzlegen.play.messages import Message
from puzzlegen.play.terminal import show
from puzzlegen.server.client.connection import Connection


class MatchClient:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def run(self, line: str) -> bool:
        reply = await self._connection.request(line, lambda reply: show(_describe(reply)))
        return bool(reply["reply"] != "bye")

    def on_push(self, push: Message) -> None:
        match push["push"]:
            case "joined":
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
