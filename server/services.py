"""The parts of one server process, put together."""

from .http.addresses import Proxies
from .http.limits import Limits
from .live.door import Door
from .live.hub import Hub
from .runtime.settings import Settings
from .store.decks import Shelf
from .store.library import Library
from .store.redis.client import Redis
from .store.rooms import RoomStore
from .store.shards import Shards


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.redis = Redis(settings.redis_url)
        self.limits = Limits(settings.rate_limit, Proxies(settings.trusted_proxies))
        self.shards = Shards()
        self.shelf = Shelf(self.redis, settings.deck_megabytes)
        self.store = RoomStore(self.redis, self.shards, settings.room_life)
        self.library = Library(self.redis, self.shelf)
        self.hub = Hub(self.redis, self.shards, self.store, self.library, settings.bot_pace)
        self.door = Door(self.hub, self.limits, settings.allowed_origins)

    @property
    def ready(self) -> bool:
        return not self.door.draining and all(shard.up for shard in self.shards)
