"""What every request goes through: the security headers, and the checks of an app that a site has mounted."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from .errors import HttpError, failure

Authorize = Callable[[HTTPConnection], Awaitable[bool]]

_POLICY = (
    b"default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
_NOT_STARTED = (
    "Tablée has not been started, because its lifespan was not run. In the lifespan of the site that mounts "
    "it, write `async with app.router.lifespan_context(app): yield`, where `app` is what create_app returned."
)

log = logging.getLogger(__name__)


def security_headers(app: ASGIApp) -> ASGIApp:
    async def with_headers(scope: Scope, receive: Receive, send: Send) -> None:
        async def add_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message = {**message, "headers": [*message.get("headers", ()), *_HEADERS]}
            await send(message)

        await app(scope, receive, add_headers if scope["type"] == "http" else send)

    return with_headers


def origin_allowed(allowed: Sequence[str], origins: Sequence[str], hosts: Sequence[str]) -> bool:
    """Returns whether a request with these `Origin` and `Host` headers may go on."""
    try:
        return "*" in allowed or all(o in allowed or urlsplit(o).netloc in hosts for o in origins)
    except ValueError:
        return False


def authorization(app: ASGIApp, authorize: Authorize, origins: Sequence[str]) -> ASGIApp:
    async def admits(connection: HTTPConnection) -> bool:
        # CORS only hides the answer from another site's page, whose request would still act with the login.
        headers = connection.headers.getlist
        return origin_allowed(origins, headers("origin"), headers("host")) and await authorize(connection)

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or await admits(HTTPConnection(scope)):
            await app(scope, receive, send)
        else:
            await _refuse(HttpError(403, "forbidden", "You are not allowed in here."), scope, receive, send)

    return guarded


def require_lifespan(app: ASGIApp, has_started: Callable[[], bool]) -> ASGIApp:
    """Starlette does not run the lifespan of an app that it mounts, and without it no room would work."""

    async def checked(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or has_started():
            await app(scope, receive, send)
        else:
            log.error(_NOT_STARTED)
            await _refuse(HttpError(503, "unavailable", _NOT_STARTED), scope, receive, send)

    return checked


async def _refuse(error: HttpError, scope: Scope, receive: Receive, send: Send) -> None:
    # A websocket that is closed before its handshake gets a 403.
    answer = WebSocketClose() if scope["type"] == "websocket" else await failure(HTTPConnection(scope), error)
    await answer(scope, receive, send)
