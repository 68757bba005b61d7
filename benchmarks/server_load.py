"""Many logged-in players who each guess once a second, on loopback.

    python -m benchmarks.server_load [--players 1000] [--seconds 20]

A reply is timed from when its request was due, so a slow server can't hide by slowing the load.
The players win, lose and start new games, and changes in the top three are pushed to them all.
"""

import argparse
import asyncio
import random
import statistics
import time

from benchmarks.game_server import ANSWERS, Player, Server, stocked_server
from benchmarks.measure import print_table
from puzzlegen.server.door import allow_open_files


async def play(player: Player, first: float, seconds: int, waits: list[float]) -> int:
    """The number of guesses that were answered."""
    stream, playing, guesses = random.Random(first), False, 0

    async def timed(line: str, due: float) -> dict:
        reply = await player.ask(line)
        waits.append(1000 * (time.perf_counter() - due))
        return reply

    for second in range(seconds):
        due = first + second
        await asyncio.sleep(due - time.perf_counter())
        if not playing:
            playing = (await timed("play", due))["reply"] == "play"
        if playing:
            playing = (await timed(f"guess {stream.choice(ANSWERS)}", due))["result"] is None
            guesses += 1
    return guesses


async def load(server: Server, count: int, seconds: int) -> list[object]:
    players = await asyncio.gather(*(Player.log_in(server, f"player{n}") for n in range(count)))
    start, waits = time.perf_counter() + 0.5, []
    games = asyncio.gather(
        *(play(player, start + n / count, seconds, waits) for n, player in enumerate(players))
    )
    memory = []
    while (await asyncio.wait([games], timeout=1))[1]:
        memory.append(await asyncio.to_thread(server.resident_mib))
    rate = round(sum(games.result()) / (time.perf_counter() - start))
    for player in players:
        player.leave()
    centiles = statistics.quantiles(waits, n=100)
    return [count, rate, len(waits), centiles[49], centiles[98], max(waits), max(memory)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=20)
    options = parser.parse_args()
    allow_open_files(options.players + 100)
    with stocked_server(options.players, games_each=0) as server:
        row = asyncio.run(load(server, options.players, options.seconds))
    header = ["Players", "Guesses/s", "Replies", "Median ms", "99% ms", "Worst ms", "Server MiB"]
    print_table(header, [row])


if __name__ == "__main__":
    main()
