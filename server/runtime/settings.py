"""The settings of `tablee serve`, once read."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    host: str
    port: int
    redis_url: str
    workers: int
    rate_limit: bool
    trusted_proxies: tuple[str, ...]
    allowed_origins: tuple[str, ...]
    public_url: str | None
    log_format: str
    web_dir: str
    bot_pace: float
    room_life: float
    deck_megabytes: float
