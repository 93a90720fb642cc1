"""Connects to Redis at start, and checks its version and its eviction policy."""

import asyncio
import logging

from redis.asyncio import SSLConnection

from ...runtime.errors import CannotStart
from ...runtime.redis_program import OLDEST
from .client import Redis, Unavailable
from .url import shown

log = logging.getLogger(__name__)


async def connect(redis: Redis) -> None:
    try:
        if redis.url.tls:
            SSLConnection(**redis.url.tls).ssl_context.get()
    except OSError as error:
        raise CannotStart(f"A certificate named in --redis-url cannot be read: {error}") from None
    while True:
        try:
            await redis.connect()
            break
        except Unavailable as error:
            if "LOADING" not in str(error):
                raise CannotStart(str(error)) from None
        await asyncio.sleep(0.1)
    for address in redis.masters.all():
        name = shown(address)
        try:
            text = (await redis.ask(address, "INFO")).decode(errors="replace")
        except Unavailable:
            continue  # One master that is away, or that hides INFO, is no reason not to serve.
        info = dict(line.split(":", 1) for line in text.splitlines() if ":" in line)
        version, policy = info.get("redis_version", str(OLDEST)), info.get("maxmemory_policy", "noeviction")
        if int(version.split(".")[0]) < OLDEST:
            raise CannotStart(f"Redis at {name} is version {version}, and {OLDEST} or later is needed.")
        if policy != "noeviction":
            log.warning(
                "Redis may evict rooms when its memory is full: set maxmemory-policy to noeviction.",
                extra={"redis": name, "policy": policy},
            )
