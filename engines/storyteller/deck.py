"""The built-in pictures: one scene in each file of `cards/`."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from ..decks import Deck, Lang, PictureCard
from .rules import pictures_needed


def scenes() -> dict[str, dict[str, Any]]:
    """Each scene, by the path of its picture."""
    return {
        f"/pictures/{file.name.removesuffix('.json')}.svg": json.loads(file.read_bytes())
        for file in sorted((files(__package__) / "cards").iterdir(), key=lambda file: file.name)
        if file.name.endswith(".json")
    }


@cache
def builtin(lang: Lang) -> tuple[PictureCard, ...]:
    return tuple(PictureCard(image, scene["alt"][lang]) for image, scene in scenes().items())


DECK = Deck(card=PictureCard, builtin=builtin, needed=pictures_needed, topped_up=True)
