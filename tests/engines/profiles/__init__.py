"""What the suite is told about each built-in game: where its cards lie, its secrets, and how to end it."""

from . import bac, quiz, storyteller, timeline, vip

PROFILES = {module.PROFILE.game.id: module.PROFILE for module in (bac, quiz, storyteller, timeline, vip)}
