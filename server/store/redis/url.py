"""Reads `--redis-url`."""

import ssl
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from redis.asyncio.connection import Connection, SSLConnection, parse_url

Address = tuple[str, int] | str
"""A host and a port, or the path of a Unix socket."""

_SCHEMES = {"redis": "redis", "valkey": "redis", "rediss": "rediss", "valkeys": "rediss", "unix": "unix"}
_FORMS = "redis://HOST:PORT/DB, rediss://…, unix:///PATH or redis+sentinel://HOST:PORT,…/SERVICE/DB"
_TLS = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_check_hostname")
_FIXED = {"protocol": 2, "driver_info": None, "socket_timeout": None, "socket_connect_timeout": None}


class _OneAuthority(SSLConnection):
    """Trusts the authorities in `ssl_ca_certs` alone, where redis-py would add the system's."""

    def _connection_arguments(self) -> Mapping[str, Any]:
        tls = self.ssl_context
        tls.context = ssl.create_default_context(cafile=tls.ca_certs)
        tls.context.check_hostname, tls.context.verify_mode = tls.check_hostname, tls.cert_reqs
        if tls.certfile:
            tls.context.load_cert_chain(tls.certfile, tls.keyfile)
        return super()._connection_arguments()


class RedisUrl:
    """`addresses` has one Redis, or the Sentinels if there is a `service`. The options are redis-py's."""

    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            scheme, query = _SCHEMES[parts.scheme.removesuffix("+sentinel")], dict(parse_qsl(parts.query))
            (login, _, hosts), self.service, db = parts.netloc.rpartition("@"), "", parts.path.strip("/")
            if scheme == "unix":
                self.addresses: list[Address] = [unquote(parts.path)]
            elif parts.scheme.endswith("+sentinel"):
                self.addresses = [_address(host, 26379) for host in hosts.split(",")]
                self.service, _, db = unquote(db).partition("/")
            else:
                self.addresses = [_address(hosts, 6379)]
            if parts.scheme.endswith("+sentinel") and not self.service:
                raise ValueError
            # Other parameters are ignored, because they could turn retries on or change the replies' form.
            known = ("username", "password", *(_TLS if scheme == "rediss" else ()))
            given: dict[str, Any] = {name: query[name] for name in known if name in query}
            given["db"] = int(query.get("db") or (scheme != "unix" and db) or 0)
            given = {"connection_class": Connection, **parse_url(f"{scheme}://{login}@?{urlencode(given)}")}
        except (ValueError, KeyError):
            raise ValueError(f"--redis-url takes {_FORMS}.") from None  # The cause may hold the password.
        given["username"] = given.get("password") and given.get("username")  # A name alone is not a login.
        if scheme == "rediss" and query.get("ssl_cert_reqs", "").lower() == "none":
            given["ssl_cert_reqs"] = "none"
        if "ssl_ca_certs" in given:
            given["connection_class"] = _OneAuthority
        self.options: dict[str, Any] = given | _FIXED
        self.tls = {name: value for name, value in given.items() if name.startswith("ssl_")}
        self.sentinel_options = {"ssl": scheme == "rediss", **self.tls, **_FIXED}
        self.sentinel_options |= {name: query.get(f"sentinel_{name}") for name in ("username", "password")}


def shown(address: Address) -> str:
    return address if isinstance(address, str) else f"{address[0]}:{address[1]}"


def _address(host: str, default_port: int) -> Address:
    parts = urlsplit(f"//{host}")
    return parts.hostname or "localhost", parts.port or default_port
