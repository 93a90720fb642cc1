"""A Starlette site with Tablée under /games/, for those who know its password.

REDIS_URL=redis://127.0.0.1:6379 SITE_PASSWORD=sesame python site.py
"""

import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import parse_qs

import uvicorn
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route

from tablee.server.app import create_app

FORM = '<form method="post"><label>Password <input name="password" type="password"></label></form>'
PASSWORD = os.environ["SITE_PASSWORD"].encode()
sessions: set[str] = set()


async def log_in(request: Request) -> Response:
    if request.method != "POST":
        return HTMLResponse(FORM)
    typed = parse_qs((await request.body()).decode(errors="replace")).get("password", [""])[0]
    if not secrets.compare_digest(typed.encode(), PASSWORD):
        return HTMLResponse(FORM, 403)
    sessions.add(session := secrets.token_urlsafe())
    response = RedirectResponse("/games/", 303)
    response.set_cookie("session", session, httponly=True, samesite="lax")
    return response


async def is_logged_in(connection: HTTPConnection) -> bool:
    return connection.cookies.get("session") in sessions


games = create_app(redis_url=os.environ["REDIS_URL"], authorize=is_logged_in)


@asynccontextmanager
async def lifespan(site: Starlette) -> AsyncIterator[None]:
    # Starlette does not run the lifespan of an app that it mounts.
    async with games.router.lifespan_context(games):
        yield


site = Starlette(
    routes=[Route("/", log_in, methods=["GET", "POST"]), Mount("/games", games)], lifespan=lifespan
)

if __name__ == "__main__":
    uvicorn.run(site, port=int(os.environ.get("PORT", "8000")), ws_per_message_deflate=False)
