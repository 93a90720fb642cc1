"""Another site, under a stock uvicorn, with `create_app` mounted in it. `MountedServer` runs it."""

import argparse
import socket
from contextlib import asynccontextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount

from tablee.server.app import create_app
from tablee.server.cli.serve.command import add_arguments
from tablee.server.runtime import logs

PATH = "/club/games"
PING_SECONDS = 20
RUNS_LIFESPAN = True


def main(arguments):
    """Takes the arguments of `tablee serve`."""
    add_arguments(parser := argparse.ArgumentParser())
    settings = parser.parse_args(arguments[1:])
    logs.configure(settings.log_format)
    listener = socket.create_server((settings.host, settings.port))
    games = create_app(**vars(settings))

    @asynccontextmanager
    async def lifespan(site):
        async with games.router.lifespan_context(games):
            yield

    class Announcing(uvicorn.Server):
        async def startup(self, sockets=None):
            await super().startup(sockets)
            print(f"http://{settings.host}:{settings.port}{PATH}", flush=True)

    site = Starlette(routes=[Mount(PATH, games)], lifespan=lifespan if RUNS_LIFESPAN else None)
    config = uvicorn.Config(
        site, log_config=None, ws_ping_interval=PING_SECONDS, ws_ping_timeout=PING_SECONDS
    )
    Announcing(config).run([listener])
