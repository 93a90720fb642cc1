"""Brings a stored room from each format to the next. They work on plain data, and are applied on reading."""

from collections.abc import Callable
from typing import Any

from ..room.names import alike
from .decks import digest

Plain = dict[str, Any]


def _from_1(old: Plain) -> Plain:
    """Format 1 had one field `room`, in which a member was a person, a seat and a bot at once."""
    room, play = old["room"], old["room"].get("play")
    seated, bench = room.get("seats", []), room.get("bench", [])
    people = [member for member in seated + bench if member.get("token")]
    timers = []
    by_id = {member["id"]: member for member in seated if member.get("token")}
    for guest in bench:  # Only a claim could give two people names that are alike.
        if (owner := by_id.get(guest.get("wants"))) and alike(owner["name"], guest["name"]):
            guest["claims"] = owner["id"]
    if dealt := old.get("dealt"):
        dealt["cards"]["editions"] = [digest(upload)] if (upload := dealt["cards"]["upload"]) else []
    first, kept = room["options"]["first"], room.get("recorded")
    if room.get("host_away"):
        timers.append((("host_away", None), room["host_away"] + 30_000))
    if play and not play.get("paused_at"):
        timers += [(("sand", None), play["deadline"])] if play.get("deadline") else []
        timers += [(("bot_moves", seat), plan["due"]) for seat, plan in play.get("plans", {}).items()]
    return {
        **{name: value for name, value in old.items() if name != "room"},
        **{name: value for name, value in room.items() if name not in ("format", "bench", "play")},
        "game_id": room["game"],
        "first": seated[first]["id"] if first is not None and first < len(seated) else None,
        "people": {member["id"]: member for member in people},
        "seats": [_seat_from_1(member) for member in seated],
        "done": {member["id"]: member.get("done", b"") for member in people},
        "host_away_since": room.get("host_away"),
        "holders": {name: {**old, "people": old["members"]} for name, old in room.get("holders", {}).items()},
        "timers": timers,
        "records": [{"n": 0, "match": kept[0], "moves": kept[1], "field": "record"}] if kept else [],
        "seen": {game: b"".join(n.to_bytes(4) for n in cards) for game, cards in old.get("seen", {}).items()},
        "match": play and _match_from_1(play),
    }


def _seat_from_1(member: Plain) -> Plain:
    if not member.get("token"):
        return {"bot": member}
    bot = {"id": "", "name": ""} if member.get("covered") else None
    return {"people": [member["id"]], "bot": bot}


def _match_from_1(play: Plain) -> Plain:
    paused_at, deadline = play.get("paused_at"), play.get("deadline")
    plans = {} if paused_at else play.get("plans", {})
    return {
        "draws": 0,
        **play,
        "paused": paused_at is not None,
        "sand_left": deadline - paused_at if paused_at and deadline else None,
        "bot_turns": {seat: {**plan, "moves": play.get("moves", 0)} for seat, plan in plans.items()},
    }


MIGRATIONS: dict[int, Callable[[Plain], Plain]] = {1: _from_1}
"""By the format that each one reads."""
