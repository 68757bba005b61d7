"""How long `ranking` takes with many stored players, on loopback.

    python -m benchmarks.server_ranking [--players 100000]

The reply includes the asker's own place, which costs the most for those near the bottom.
"""

import argparse
import asyncio
import statistics
import time

from benchmarks.game_server import Player, Server, stocked_server
from benchmarks.measure import print_table

ASKERS = 40
REQUESTS_EACH = 5


async def time_rankings(server: Server, count: int) -> list[object]:
    waits, places = [], []
    for number in range(0, count, max(1, count // ASKERS)):
        player = await Player.log_in(server, f"player{number}")
        for _ in range(REQUESTS_EACH):
            started = time.perf_counter()
            reply = await player.ask("ranking")
            waits.append(1000 * (time.perf_counter() - started))
            places.append(reply["you"]["place"])
        player.leave()
    return [count, len(waits), max(places), statistics.median(waits), max(waits)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=100_000)
    count = parser.parse_args().players
    with stocked_server(count, games_each=2) as server:
        row = asyncio.run(time_rankings(server, count))
    print_table(["Stored players", "Requests", "Lowest place", "Median ms", "Worst ms"], [row])


if __name__ == "__main__":
    main()
