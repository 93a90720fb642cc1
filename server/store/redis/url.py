"""What `--redis-url` says."""

import ssl
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

Address = tuple[str, int] | str
"""A host and a port, or the path of a Unix socket."""

_SCHEMES = {"redis": False, "valkey": False, "rediss": True, "valkeys": True, "unix": False}


@dataclass(frozen=True, slots=True)
class Target:
    address: Address
    database: int = 0
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    tls: ssl.SSLContext | None = None


def shown(address: Address) -> str:
    return address if isinstance(address, str) else f"{address[0]}:{address[1]}"


def parse(url: str) -> Target:
    """Raises `ValueError`, with a message that does not repeat the password."""
    try:
        parts = urlsplit(url)
        unix, query = parts.scheme == "unix", dict(parse_qsl(parts.query))
        address = unquote(parts.path) if unix else (parts.hostname or "localhost", parts.port or 6379)
        database = int(query.get("db") or ("" if unix else parts.path.strip("/")) or 0)
        secure = _SCHEMES[parts.scheme]
    except (ValueError, KeyError):
        raise ValueError("--redis-url takes redis://HOST:PORT/DB, rediss://… or unix:///PATH.") from None
    username = unquote(parts.username) if parts.username else query.get("username")
    password = unquote(parts.password) if parts.password else query.get("password")
    return Target(address, database, username, password, _tls(query) if secure else None)


def _tls(query: dict[str, str]) -> ssl.SSLContext:
    """The parameters have the names that redis-py gives them."""
    try:
        context = ssl.create_default_context(cafile=query.get("ssl_ca_certs"))
        if "ssl_certfile" in query:
            context.load_cert_chain(query["ssl_certfile"], query.get("ssl_keyfile"))
    except OSError as error:
        raise ValueError(f"A certificate named in --redis-url cannot be read: {error}") from None
    unchecked = query.get("ssl_cert_reqs", "").lower() == "none"
    if unchecked or query.get("ssl_check_hostname", "").lower() in ("false", "no", "0"):
        context.check_hostname = False
    if unchecked:
        context.verify_mode = ssl.CERT_NONE
    return context
