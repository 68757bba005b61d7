"""What a program that calls the API hears of a job, and how it stops one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from puzzlegen.errors import CancelledError, PuzzlegenError
from puzzlegen.notices import Notice, as_keyword, worded
from puzzlegen.progress import Progress

_MOST_NOTICES_IN_AN_ERROR = 10


@dataclass
class NoticeLog:
    """Keeps the notices, worded for a program, which has keywords and no flags."""

    job: str | None
    notices: list[str] = field(default_factory=list)

    def notify(self, message: str) -> None:
        self.notices.append(self._worded(message))

    @contextmanager
    def wording_errors(self) -> Iterator[None]:
        """What was said on the way often holds the cause, so an error carries it."""
        start = len(self.notices)
        try:
            yield
        except PuzzlegenError as error:
            said = self.notices[start:]
            lines = [self._worded(error.message), *said[-_MOST_NOTICES_IN_AN_ERROR:]]
            error.args, error.notices = ("\n".join(lines),), said
            raise

    def _worded(self, message: str) -> str:
        text = worded(message, as_keyword)
        if isinstance(message, Notice):
            return Notice(message.code, "{text}", **{**message.fields, "text": text})
        return text


class _Stop(BaseException):
    """No `PuzzlegenError`, which a job might catch in order to try something else."""


class Watch:
    """Tells the program how far the work is, and asks whether it is still wanted."""

    def __init__(self, progress: Progress | None, cancel: object) -> None:
        is_cancelled = getattr(cancel, "is_set", cancel)
        if not all(each is None or callable(each) for each in (progress, is_cancelled)):
            raise PuzzlegenError("progress is a function, and cancel an Event or a function.")
        self._progress, self._done = progress, 0.0
        self._is_cancelled: Any = is_cancelled

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            self.check()
            yield
            self.report(1.0)
        except _Stop:
            raise CancelledError("the job was cancelled.") from None

    def report(self, done: float) -> None:
        if self._progress and (done := min(done, 1.0)) > self._done:
            self._done = done
            self._progress(done)
        self.check()

    def check(self) -> None:
        if self._is_cancelled and self._is_cancelled():
            raise _Stop
