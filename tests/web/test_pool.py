import asyncio
import json
import multiprocessing

import pytest

from puzzlegen.web.limits import Capacity
from puzzlegen.web.pool import BUSY, Pool, RefusedError
from tests.samples import common_words
from tests.web.asking import form

HUGE = form(
    clues=dict.fromkeys(common_words(60, 5, 9), ""), copies=500, layout="dense", vary="pupil"
)


class Job:
    def __init__(self, pool, form):
        self.told = asyncio.Queue()
        body = json.dumps({"form": form, "dpi": 20}).encode()
        self.task = asyncio.create_task(pool.run("preview", body, self.told.put))

    async def succeeds(self):
        return "result" in json.loads(await self.task)


def with_pool(story, **capacity):
    async def run():
        pool = Pool(Capacity(**{"quick_seconds": 60, **capacity}))
        try:
            await asyncio.wait_for(story(pool), 60)
        finally:
            await pool.close()

    others = set(multiprocessing.active_children())
    asyncio.run(run())
    for worker in set(multiprocessing.active_children()) - others:
        worker.join(10)
        assert worker.exitcode and worker.exitcode < 0, "work went on after it was abandoned"


def test_a_huge_job_gives_way_to_a_preview():
    async def story(pool):
        huge = Job(pool, HUGE)
        assert "progress" in json.loads(await huge.told.get())
        assert await Job(pool, form()).succeeds()
        assert not huge.task.done()

    with_pool(story, quick_jobs=1, quick_seconds=0.2)


def test_long_jobs_wait_their_turn_and_only_so_many():
    async def story(pool):
        first, second, third = (Job(pool, HUGE) for _ in range(3))
        with pytest.raises(RefusedError, match=BUSY):
            await third.task
        while json.loads(await second.told.get())["progress"] is not None:
            pass
        first.task.cancel()
        assert json.loads(await second.told.get())["progress"] > 0

    with_pool(story, quick_jobs=1, long_jobs=1, waiting_long_jobs=1, quick_seconds=0.05)


def test_a_job_is_stopped_at_the_time_limit():
    async def story(pool):
        with pytest.raises(RefusedError, match="limit"):
            await Job(pool, HUGE).task

    with_pool(story, quick_seconds=0.05, job_seconds=0.05)


def test_dead_workers_cost_only_the_job_that_was_running():
    others = set(multiprocessing.active_children())

    async def story(pool):
        huge = Job(pool, HUGE)
        await huge.told.get()
        for worker in set(multiprocessing.active_children()) - others:  # the spare too
            worker.kill()
            worker.join()
        with pytest.raises(RefusedError, match="stopped"):
            await huge.task
        assert await Job(pool, form()).succeeds()

    with_pool(story)
