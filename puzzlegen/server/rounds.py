"""One secret word for everyone, drawn anew each period."""

import math
import secrets
from collections.abc import Sequence

from puzzlegen.server.events import Clock
from puzzlegen.server.store import Round, Store

_MOST_AVOIDED = 1000


class Rounds:
    """A round is drawn when it is first needed, but keeps to the timetable of the first one."""

    def __init__(self, store: Store, answers: Sequence[str], period: float, clock: Clock) -> None:
        self._store = store
        self._answers = answers
        self._period = period
        self._clock = clock

    def current(self) -> Round:
        now = self._clock()
        if not (rounds := self._store.rounds(limit=1)):
            return self._draw(1, now)
        latest = rounds[0]
        if (periods := (now - latest.started) // self._period) < 1:
            return latest
        return self._draw(latest.number + 1, latest.started + periods * self._period)

    def seconds_until_after(self, number: int) -> int:
        """How long a player of this round must wait for the next word."""
        [latest] = self._store.rounds(limit=1)
        remaining = latest.started + self._period - self._clock() if latest.number == number else 0
        return max(0, math.ceil(remaining))

    def _draw(self, number: int, started: float) -> Round:
        # Avoiding every used word would make the last few of a list easy to foretell.
        avoided = min(len(self._answers) // 2, _MOST_AVOIDED)
        recent = {each.word for each in self._store.rounds(limit=avoided)}
        drawn = Round(
            number, secrets.choice([w for w in self._answers if w not in recent]), started
        )
        self._store.add_round(drawn)
        return drawn
