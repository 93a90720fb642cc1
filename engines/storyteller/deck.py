"""The built-in pictures: one scene in each file of `cards/`."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from ..decks import Deck, Lang, PictureCard
from .rules import pictures_needed


@cache
def scenes() -> dict[str, dict[str, Any]]:
    """Each scene, by the path of its picture. Its layers are left out: only the renderer needs them."""
    return {
        f"/pictures/{file.name.removesuffix('.json')}.svg": {
            field: value for field, value in json.loads(file.read_bytes()).items() if field != "layers"
        }
        for file in sorted((files(__package__) / "cards").iterdir(), key=lambda file: file.name)
        if file.name.endswith(".json")
    }


@cache
def builtin(lang: Lang) -> tuple[PictureCard, ...]:
    return tuple(PictureCard(image, scene["alt"][lang]) for image, scene in scenes().items())


DECK = Deck(card=PictureCard, builtin=builtin, needed=pictures_needed, topped_up=True)
