"""The route that gives a finished match step by step."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablee.protocol.record import Record
from tablee.protocol.replay import BadRecord
from tablee.protocol.steps import step_by_step

from .api import as_json, find_record
from .errors import HttpError

# One thread: each more would take another share of the interpreter from the rooms in play.
_REPLAYER = ThreadPoolExecutor(1, "replay")


def _answer(record: Record) -> Response:
    try:
        return as_json(step_by_step(record))
    except BadRecord as error:
        raise HttpError(409, "no_replay", f"This release cannot play that match again. {error}") from None


async def give_replay(request: Request) -> Response:
    record = await find_record(request)
    return await asyncio.get_running_loop().run_in_executor(_REPLAYER, _answer, record)


ROUTES = [Route("/api/rooms/{code}/replay", give_replay)]
