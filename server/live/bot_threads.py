"""The threads in which bots think. Python cannot stop a thread, so a bot that hangs keeps its own.

Each game therefore has its own few, and they are daemons, which a `ThreadPoolExecutor`'s are not: the
process would wait for those at its exit.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

_THREADS_FOR_A_GAME = 2

T = TypeVar("T")
_Job = tuple[Future[Any], Callable[..., Any], tuple[Any, ...]]


async def run_for_game(game_id: str, function: Callable[..., T], *arguments: Any) -> T:
    result: Future[T] = Future()
    _jobs_of(game_id).put((result, function, arguments))
    return await asyncio.wrap_future(result)


@cache
def _jobs_of(game_id: str) -> SimpleQueue[_Job]:
    jobs: SimpleQueue[_Job] = SimpleQueue()
    for _ in range(_THREADS_FOR_A_GAME):
        Thread(target=_work, args=(jobs,), name=f"bots of {game_id}", daemon=True).start()
    return jobs


def _work(jobs: SimpleQueue[_Job]) -> None:
    while True:
        result, function, arguments = jobs.get()
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(function(*arguments))
            except Exception as error:
                result.set_exception(error)
