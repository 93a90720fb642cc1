"""One server process, from its first word with Redis to its drain."""

import asyncio
import socket
from collections.abc import Callable
from types import FrameType
from typing import cast

import uvicorn
import uvloop

from ...app import HEADERS, application
from ...runtime.settings import Settings
from ...runtime.warm_up import rehearse
from ...services import Services
from ...store.redis import checks

BACKLOG = 4096


class _Server(uvicorn.Server):
    def __init__(self, services: Services, announce: Callable[[], None]) -> None:
        config = uvicorn.Config(
            application(services),
            ws=cast(type[asyncio.Protocol], services.door.protocol),
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            headers=HEADERS,
            backlog=BACKLOG,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._services = services
        self._announce = announce

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._announce()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for listener in self.servers:
            listener.close()
        await self._services.door.drain()
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Unlike uvicorn's, it does not raise the signal again at the end: there is still Redis to stop."""
        self.should_exit = True


def run(settings: Settings, listener: socket.socket, announce: Callable[[], None]) -> None:
    async def serve() -> None:
        services = Services(settings)
        try:
            await checks.connect(services.redis)
            rehearse()
            await services.hub.start()
            services.door.start()
            await _Server(services, announce).serve([listener])
        finally:
            await services.redis.close()

    uvloop.run(serve())
