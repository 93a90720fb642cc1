"""What a server wants to know of its Redis before it starts."""

import asyncio
import logging

from ...runtime.errors import CannotStart
from .client import Redis, Unavailable
from .url import shown

OLDEST = 7
"""The first version with sharded channels, and with scripts that are refused whole when memory is full."""

log = logging.getLogger(__name__)


async def connect(redis: Redis) -> None:
    try:
        await _once_loaded(redis)
    except Unavailable as error:
        raise CannotStart(str(error)) from None
    for address in redis.masters:
        try:
            text = (await redis.ask(address, "INFO")).decode(errors="replace")
        except Unavailable:
            continue  # One master that is away, or that hides INFO, is no reason not to serve.
        info = dict(line.split(":", 1) for line in text.splitlines() if ":" in line)
        version, policy = info.get("redis_version", str(OLDEST)), info.get("maxmemory_policy", "noeviction")
        if int(version.split(".")[0]) < OLDEST:
            raise CannotStart(
                f"Redis at {shown(address)} is version {version}, and {OLDEST} or later is needed."
            )
        if policy != "noeviction":
            log.warning(
                "Redis may evict rooms when its memory is full: set maxmemory-policy to noeviction.",
                extra={"redis": shown(address), "policy": policy},
            )


async def _once_loaded(redis: Redis) -> None:
    while True:
        try:
            return await redis.connect()
        except Unavailable as error:
            if "LOADING" not in str(error):
                raise
        await asyncio.sleep(0.1)
