import multiprocessing
import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from puzzlegen import PuzzlegenError
from puzzlegen.publishing.workers import Workers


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


def test_any_thread_may_use_workers():
    def work():
        with Workers(2) as workers:
            return workers.run([partial(pow, 2, n) for n in range(3)])

    with ThreadPoolExecutor() as threads:
        assert threads.submit(work).result() == [1, 2, 4]
