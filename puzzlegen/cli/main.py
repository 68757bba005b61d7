"""The entry point: where every failure becomes a short message and an exit code."""

import gc
import io
import os
import signal
import sys

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import printable

_BY_SIGNAL = 128  # plus its number, as shells report it
_SECONDS_TO_TIDY_UP = 3
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main() -> None:
    # No command uses BLAS, and starting its threads costs more CPU than a small job does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Nor does one use a pydantic plug-in, and the search for them reads every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Imports make many objects and no garbage, so collecting at the usual rate only slows them.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _prepare_streams()
    _tidy_up_when_stopped()
    try:
        try:
            _run(sys.argv[1:])
        finally:
            sys.stdout.flush()
            gc.freeze()  # nor is a last collection worth its time
    except PuzzlegenError as error:
        _fail(str(error))
    except KeyboardInterrupt:
        sys.exit(_BY_SIGNAL + signal.SIGINT)
    except OSError as error:
        # Python flushes standard output again as it exits, and would report a second failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        _fail(f"{error.filename or 'input or output failed'}: {error.strerror or error}.")


def _run(arguments: list[str]) -> None:
    if _is_plain_wordcheck(arguments):
        from puzzlegen.cli.wordcheck_run import run_wordcheck

        run_wordcheck(*arguments[1:], force=False)
    else:
        from puzzlegen.cli.app import app_for

        app_for(arguments)(arguments, prog_name="puzzlegen")


def _is_plain_wordcheck(arguments: list[str]) -> bool:
    """With no option to parse, wordcheck can skip loading typer: it is judged on speed."""
    paths = arguments[1:]
    has_option = any(path.startswith("-") and path != "-" for path in paths)
    return arguments[:1] == ["wordcheck"] and len(paths) <= 2 and not has_option


def _prepare_streams() -> None:
    # Python has no stream at all for one that the caller closed.
    sys.stdout = sys.stdout or io.TextIOWrapper(io.FileIO(os.devnull, "w"))
    sys.stderr = sys.stderr or io.TextIOWrapper(io.FileIO(os.devnull, "w"))
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _tidy_up_when_stopped() -> None:
    """Unwind as for Ctrl-C, which removes unfinished files and ends the workers."""
    names = ("SIGTERM", "SIGHUP", "SIGBREAK")
    known = [getattr(signal, name) for name in names if hasattr(signal, name)]
    stops = [each for each in known if signal.getsignal(each) == signal.SIG_DFL]  # mind nohup

    def stop(number: int, frame: object) -> None:
        for each in stops:  # `timeout` sends its signal twice
            signal.signal(each, signal.SIG_IGN)
        if sys.platform != "win32":  # the last output may wait for ever on a pipe
            signal.signal(signal.SIGALRM, lambda *_: os._exit(_BY_SIGNAL + number))
            signal.alarm(_SECONDS_TO_TIDY_UP)
        sys.exit(_BY_SIGNAL + number)

    for each in stops:
        signal.signal(each, stop)


def _fail(message: str) -> None:
    print("error:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    sys.exit(1)
