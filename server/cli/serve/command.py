"""`tablee serve`."""

import argparse
import errno
import math
import os
import resource
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import fields
from ipaddress import ip_network
from pathlib import Path
from typing import Any

from ...http import addresses, web
from ...runtime import logs, workers
from ...runtime.errors import CannotStart
from ...runtime.own_redis import own_redis
from ...runtime.settings import Settings
from ...store.decks import DEFAULT_MEGABYTES
from ...store.redis.client import Redis
from ...store.rooms import DAY
from ..errors import Fatal
from . import process

_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def _number(kind: Callable[[str], float], least: float, most: float = math.inf) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not (math.isfinite(value := kind(text)) and least <= value <= most):
            upper = "or more" if most == math.inf else f"to {most}"
            raise argparse.ArgumentTypeError(f"{text} is not a number from {least} {upper}")
        return value

    return number


def _choice(**values: object) -> Callable[[str], object]:
    def choice(text: str) -> object:
        if text not in values:
            raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(values)}")
        return values[text]

    return choice


def _list(text: str) -> tuple[str, ...]:
    return tuple(item.strip().rstrip("/") for item in text.split(",") if item.strip())


def _networks(text: str) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(item, strict=False)) for item in _list(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Each flag is also a variable: TABLEE_REDIS_URL for --redis-url, and so on."

    def flag(name: str, shape: str, kind: Callable[[str], Any], default: object, text: str) -> None:
        given = os.environ.get(f"TABLEE_{name.upper().replace('-', '_')}") or default
        hint = "" if default in (None, "") else f" (default: {default})"
        value = None if given is None else str(given)
        parser.add_argument(f"--{name}", metavar=shape, type=kind, default=value, help=text + hint)

    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share", "tablee")
    flag("host", "HOST", str, "127.0.0.1", "where to listen; 0.0.0.0 lets phones on your network in")
    flag("port", "PORT", _number(int, 0, 65535), 8000, "0 takes any free one")
    flag("redis-url", "URL", str, None, "a Redis or Valkey, or a node of a cluster; else we start our own")
    flag("data-dir", "DIR", Path, data, "where our own Redis keeps its files")
    flag("workers", "N", _number(int, 1, 256), 1, "server processes")
    flag("rate-limit", "on|off", _choice(on=True, off=False), "on", "limits for each address and socket")
    flag("trusted-proxies", "CIDRS", _networks, "", "proxies whose X-Forwarded-For is believed")
    flag("allowed-origins", "ORIGINS", _list, "*", "other sites whose pages may use this server")
    flag("public-url", "URL", lambda text: text.rstrip("/"), None, "the address to put in invitations")
    style = "text" if sys.stderr.isatty() else "json"
    flag("log-format", "json|text", _choice(json="json", text="text"), style, "of the lines on stderr")
    flag("web-dir", "DIR", str, web.BUILT, "the web app to serve")
    flag("bot-pace", "FACTOR", _number(float, 0, 10), 1, "multiplies the bots' pauses")
    flag("room-life", "SECONDS", _number(float, 1, 60 * DAY), DAY, "how long a room lasts after its last use")
    flag("deck-megabytes", "MB", _number(float, 0), DEFAULT_MEGABYTES, "room in Redis for uploaded decks")


def run(args: argparse.Namespace) -> int:
    try:
        return _serve(args)
    except CannotStart as error:
        raise Fatal(str(error)) from None


def _serve(args: argparse.Namespace) -> int:
    logs.configure(args.log_format)
    for stop in _STOPS:
        if signal.getsignal(stop) is not signal.SIG_IGN or stop != signal.SIGHUP:  # Mind `nohup`.
            signal.signal(stop, _leave)
    _allow_many_sockets()
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(args.host, args.port))
        args.port = listener.getsockname()[1]
        args.redis_url = args.redis_url or stack.enter_context(own_redis(args.data_dir.expanduser()))
        stack.callback(_ignore_stops)
        try:
            Redis(args.redis_url)
        except ValueError as error:
            raise CannotStart(str(error)) from None
        settings = Settings(**{field.name: getattr(args, field.name) for field in fields(Settings)})
        serve = process.run if settings.workers == 1 else workers.supervise
        serve(settings, listener, lambda: _announce(settings))
    return 0


def _leave(*_: object) -> None:
    _ignore_stops()
    sys.exit(0)


def _ignore_stops() -> None:
    """A second Ctrl-C must not leave Redis or a worker behind."""
    for stop in _STOPS:
        signal.signal(stop, signal.SIG_IGN)


def _allow_many_sockets() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (10_240 if most == resource.RLIM_INFINITY else most, most))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=process.BACKLOG, dualstack_ipv6=host == "::"
        )
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is in use. Choose another with --port, or PORT= for make."
            ) from None
        raise CannotStart(f"Cannot listen on {host}, port {port}: {error}") from None


def _announce(settings: Settings) -> None:
    here = "127.0.0.1" if settings.host in addresses.EVERYWHERE else settings.host
    print(f"Tablée is served at {addresses.url_of(here, settings.port)}")
    if for_phones := settings.public_url or addresses.reachable(settings.host, settings.port):
        import segno

        print(f"Phones can open {for_phones}")
        segno.make_qr(for_phones).terminal(compact=True, border=2)
    else:
        print("Only this machine can open it. To let phones in: --host 0.0.0.0, or HOST=0.0.0.0 for make.")
    sys.stdout.flush()
