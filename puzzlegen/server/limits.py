"""How much one client may ask of the server. docs/server.md states each figure."""

from collections import OrderedDict
from collections.abc import Hashable

REQUESTS_PER_SECOND = 50
REQUEST_BURST = 100
UNSENT_BYTES = 512 * 1024
GREETING_TIMEOUT = 30.0
HASHES_AT_ONCE = 2

_LOGIN_DELAYS = (0.0, 0.5, 1.0, 2.0, 4.0, 8.0)
_LOGIN_MEMORY = 15 * 60.0


class RateLimiter:
    """Lets a burst through, and spaces out the requests after it."""

    def __init__(self) -> None:
        self._paid_until = float("-inf")

    def delay(self, now: float) -> float:
        """Count one request, and say how long it must wait."""
        self._paid_until = max(self._paid_until, now) + 1 / REQUESTS_PER_SECOND
        return max(0.0, self._paid_until - now - REQUEST_BURST / REQUESTS_PER_SECOND)


class LoginThrottle:
    """Slows repeated logins that share a key, such as an account or a connection.

    An attempt is counted when it arrives and waits before its password is checked. So neither
    hanging up early nor sending many at once avoids the wait.
    """

    def __init__(self) -> None:
        self._attempts: OrderedDict[Hashable, tuple[int, float]] = OrderedDict()

    def delay(self, key: Hashable, now: float) -> float:
        """Count one attempt, and say how long it must wait."""
        while self._attempts and next(iter(self._attempts.values()))[1] < now - _LOGIN_MEMORY:
            self._attempts.popitem(last=False)
        count, _ = self._attempts.pop(key, (0, now))
        self._attempts[key] = count + 1, now
        return _LOGIN_DELAYS[min(count, len(_LOGIN_DELAYS) - 1)]

    def forgive(self, key: Hashable) -> None:
        self._attempts.pop(key, None)
