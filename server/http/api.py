"""The routes of games, rooms and health."""

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from tablee.engines.registry import games
from tablee.protocol.codec import FRAME_BYTES
from tablee.protocol.options import options_schema
from tablee.protocol.record import Record
from tablee.protocol.routes import GameInfo, Games, NewRoom, RoomCreated, RoomSummary, ServerInfo
from tablee.protocol.values import from_json, to_json

from ..room import setup
from ..room.codes import no_room, read_code
from ..room.stored import FORMAT, Room
from ..runtime import metrics
from ..services import Services
from ..store.redis.client import Unavailable
from . import addresses, limits
from .errors import HttpError


def as_json(body: object, status: int = 200) -> Response:
    return Response(to_json(body), status, {"Cache-Control": "no-store"}, "application/json")


def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def list_games(request: Request) -> Response:
    listed = [
        GameInfo(
            id=game.id,
            names={str(lang): name for lang, name in game.names.items()},
            min_players=game.min_players,
            max_players=game.max_players,
            options=options_schema(game),
            themes=list(game.deck.themes),
            columns=[column.name for column in game.deck.columns],
        )
        for game in games().values()
    ]
    return as_json(Games(listed))


async def describe_server(request: Request) -> Response:
    settings = services_of(request).settings
    # The machine's address on its network is told only to a page opened on the machine itself.
    local = request.url.hostname in ("localhost", "127.0.0.1", "::1", *addresses.EVERYWHERE)
    on_the_network = addresses.reachable(settings.host, settings.port) if local else None
    return as_json(ServerInfo(settings.public_url or on_the_network))


async def create_room(request: Request) -> Response:
    services, body = services_of(request), b""
    async for chunk in request.stream():
        if len(body := body + chunk) > FRAME_BYTES:
            raise HttpError(413, "bad_message", f"The body may have {FRAME_BYTES} bytes.", limit=FRAME_BYTES)
    try:
        wanted = from_json(body, NewRoom)
    except (ValueError, RecursionError) as error:
        raise HttpError(422, "bad_message", f"Send {{game, options}} as JSON: {error}"[:200]) from None
    game = setup.game_named(wanted.game)
    options = await setup.checked_options(game, wanted.options or {}, services.library)
    services.limits.spend(limits.ROOMS, services.limits.address(request))
    return as_json(RoomCreated(await services.store.create(Room(FORMAT, game.id, options, 0))), 201)


async def _find_room(request: Request) -> tuple[str, Room]:
    services, code = services_of(request), read_code(request.path_params["code"])
    address = services.limits.address(request)
    services.limits.check(limits.GUESSES, address)
    room = await services.store.peek(code) if code else None
    if code is None or room is None:
        services.limits.spend(limits.GUESSES, address)
        raise no_room()
    services.limits.check(limits.GUESSES, address)  # Again, for guesses that were sent all at once.
    return code, room


async def describe_room(request: Request) -> Response:
    code, room = await _find_room(request)
    return as_json(RoomSummary(code, room.game, room.status))


async def find_record(request: Request) -> Record:
    services, (code, _) = services_of(request), await _find_room(request)
    services.limits.spend(limits.RECORDS, services.limits.address(request))
    if (record := await services.store.record(code)) is None:
        raise HttpError(409, "no_record", "No match has been finished in this room yet.")
    return record


async def give_record(request: Request) -> Response:
    return as_json(await find_record(request))


async def alive(request: Request) -> Response:
    return PlainTextResponse("ok\n")


async def ready(request: Request) -> Response:
    services = services_of(request)
    if services.ready:
        await services.redis.call("EXISTS", services.shards[0].timers)
    if not services.ready:
        raise Unavailable
    return PlainTextResponse("ok\n")


async def report_metrics(request: Request) -> Response:
    return Response(metrics.report(), media_type=metrics.CONTENT_TYPE)


ROUTES = [
    Route("/api/games", list_games),
    Route("/api/server", describe_server),
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/rooms/{code}", describe_room),
    Route("/api/rooms/{code}/record", give_record),
    Route("/healthz", alive),
    Route("/readyz", ready),
    Route("/metrics", report_metrics),
]
