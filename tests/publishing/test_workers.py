import multiprocessing
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import puzzlegen
from puzzlegen import PuzzlegenError
from puzzlegen.publishing import workers as module
from puzzlegen.publishing.workers import Workers


@pytest.fixture(params=["forked", "fresh"], autouse=True)
def start(request, monkeypatch):
    if request.param == "forked" and sys.platform != "linux":
        pytest.skip("only Linux forks")
    monkeypatch.setattr(module, "_can_fork", lambda: request.param == "forked")
    return request.param


def test_only_a_fork_is_worth_it_for_brief_work(start):
    with Workers(2) as workers:
        processes = {*workers.run([os.getpid] * 2, is_brief=True), workers.meanwhile(os.getpid)()}
    assert (os.getpid() in processes) == (start == "fresh")


def test_a_class_has_the_same_files_on_any_number_of_cores(tmp_path, monkeypatch):
    files = []
    for cores in (1, 2):
        monkeypatch.setattr(module, "_cores", lambda cores=cores: cores)
        words = {"żółw": "A slow pet ☃", "kotek": "100% cat, %s", "piesek": "It barks"}
        pack = puzzlegen.make(
            "pack", words, activities="scramble,pairs", copies=16, lang="pl", look="classic", seed=1
        )
        paths = pack.save(tmp_path / f"{cores}.pdf", key=tmp_path / f"key{cores}.pdf")
        files.append([path.read_bytes() for path in paths])
    assert files[0] == files[1]


def test_results_keep_the_order_of_the_jobs():
    shares = []
    with Workers(2) as workers:
        assert workers.run([partial(pow, 2, n) for n in range(4)], shares.append) == [1, 2, 4, 8]
    assert shares == [0.25, 0.5, 0.75, 1]
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_is_a_clear_error_and_leaves_no_process():
    shares = []
    with pytest.raises(PuzzlegenError, match="worker process stopped"), Workers(2) as workers:
        workers.run([partial(time.sleep, 60), partial(os._exit, 9)], shares.append)
    assert not shares, "the death was noticed only when the other job had ended"
    assert not multiprocessing.active_children()


def test_an_interrupt_stops_the_busy_workers():
    def interrupt(done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), Workers(2) as workers:
        workers.run([partial(time.sleep, 60), int], interrupt)
    assert not multiprocessing.active_children()


def test_any_thread_may_use_workers(monkeypatch):
    monkeypatch.undo()

    def work():
        with Workers(2) as workers:
            return workers.run([partial(pow, 2, n) for n in range(3)])

    with ThreadPoolExecutor() as threads:
        assert threads.submit(work).result() == [1, 2, 4]
