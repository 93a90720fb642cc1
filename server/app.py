"""The HTTP side: its routes, its headers, and every failure as a JSON error."""

from math import ceil
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from tablee.protocol.messages import Refused
from tablee.protocol.routes import Failure

from .http import api, decks, reference, replay, web
from .http.errors import HttpError
from .room.stored import UnknownFormat
from .services import Services
from .store.redis.client import Unavailable

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = [
    ("Content-Security-Policy", _POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
]


def _as_http(error: Exception) -> HttpError:
    match error:
        case HttpError():
            return error
        case Refused():
            return HttpError.of(error)
        case Unavailable():
            return HttpError(503, "unavailable", "The server cannot reach its store just now.")
        case UnknownFormat():
            return HttpError(503, "unavailable", str(error))
        case HTTPException():
            code = "not_found" if error.status_code == 404 else "bad_message"
            return HttpError(error.status_code, code, error.detail)
    return HttpError(400, "bad_message", "The request was cut short.")


async def _failure(request: Request, error: Exception) -> Response:
    failed = _as_http(error)
    response = api.as_json(Failure(failed.problem), failed.status)
    if failed.problem.retry_ms:
        response.headers["Retry-After"] = str(ceil(failed.problem.retry_ms / 1000))
    return response


def application(services: Services) -> Starlette:
    settings = services.settings
    app = Starlette(
        routes=[
            *api.ROUTES,
            *decks.ROUTES,
            *reference.ROUTES,
            *replay.ROUTES,
            *web.routes(Path(settings.web_dir)),
        ],
        middleware=[
            Middleware(
                CORSMiddleware,
                allow_origins=settings.allowed_origins,
                allow_methods=["GET", "POST"],
                allow_headers=["*"],
            ),
            Middleware(GZipMiddleware, compresslevel=5),
        ],
        exception_handlers=dict.fromkeys(
            [HttpError, Refused, Unavailable, UnknownFormat, HTTPException, ClientDisconnect], _failure
        ),
    )
    app.state.services = services
    return app
