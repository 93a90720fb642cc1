"""Chat and quick reactions."""

from tablee.engines.text import trimmed
from tablee.protocol.messages import CHAT_LENGTH, CHAT_LINES, React, Refused, Say

from .model import Gesture, Line, Person, Room, Talk
from .rude_words import masked

_GESTURES = 8
"""The last few reactions are stored, because that is how they reach the other processes."""


def _check_may_talk(sender: Person, allowed: bool) -> None:
    if not allowed:
        raise Refused("illegal", "The host has switched that off.", "chat_off")
    if sender.muted:
        raise Refused("illegal", "The host has muted you.", "muted")


def say(room: Room, sender: Person, message: Say) -> Room:
    _check_may_talk(sender, allowed=room.chat == "on")
    lines, text = room.talk.lines, trimmed(message.text)
    if not 0 < len(text) <= CHAT_LENGTH:
        raise Refused("bad_message", f"A line has 1 to {CHAT_LENGTH} characters.", "length", CHAT_LENGTH)
    if any((line.player, line.command) == (sender.id, message.id) for line in lines):
        return room
    if message.team and room.seat_of(sender.id) is None:
        raise Refused("illegal", "You have no team.", "not_seated")
    team, text = (
        room.team_of(sender.id) if message.team else (),
        masked(text, room.options["lang"]) if room.filter else text,
    )
    lines += (Line(lines[-1].n + 1 if lines else 1, sender.id, sender.name, text, message.id, team),)
    # The teams' lines are counted apart, so that they push nothing out of the room's chat.
    for_all, for_teams = [line for line in lines if not line.team], [line for line in lines if line.team]
    kept = sorted(for_all[-CHAT_LINES:] + for_teams[-CHAT_LINES:], key=lambda line: line.n)
    return room._replace(talk=Talk(tuple(kept), room.talk.gestures))


def react(room: Room, sender: Person, message: React) -> Room:
    _check_may_talk(sender, allowed=room.chat != "off")
    gestures = room.talk.gestures
    if any((made.player, made.command) == (sender.id, message.id) for made in gestures):
        return room
    gesture = Gesture(
        gestures[-1].n + 1 if gestures else 1, sender.id, sender.name, message.emoji, message.id
    )
    return room._replace(talk=Talk(room.talk.lines, (*gestures, gesture)[-_GESTURES:]))
