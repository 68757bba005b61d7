"""More clients than the system has files for."""

import asyncio
import errno
import sys

import pytest

from puzzlegen.server.door import on_running_out_of_files


@pytest.mark.skipif(sys.platform == "win32", reason="has no limit on open files to lower")
def test_a_crowd_is_told_that_the_server_is_full(launch, dial, word_files):
    import resource

    server = launch(
        *("server", "run", "--port", 0, "--data", "data", "--no-translate", "--no-multicast"),
        *("--answers", word_files["answers"]),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (120, 120)),
    )
    port = int(server.stdout.readline().rpartition(":")[2])
    crowd = [dial(port, game=None) for _ in range(200)]
    codes = [client.ask("hello 1 wordle").get("code") for client in crowd]
    assert codes == [None] * 40 + ["server_full"] * 160
    crowd[0].log_in("ann")
    assert crowd[0].play("those")["result"]["won_in"] == 1
    server.terminate()
    full, stopped = server.communicate(timeout=30)[1].splitlines()
    assert ("full at 40 connections" in full, "open files" in full) == (True, True)
    assert stopped == "Stopped."


def test_files_that_run_out_all_the_same_log_no_traceback(caplog):
    complaints = []

    async def fail():
        on_running_out_of_files(lambda: complaints.append("full"))
        for error in (OSError(errno.ENFILE, "too many"), ValueError()):
            asyncio.get_running_loop().call_exception_handler({"exception": error})

    asyncio.run(fail())
    assert (complaints, [record.exc_info[0] for record in caplog.records]) == (
        ["full"],
        [ValueError],
    )
