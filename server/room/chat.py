"""Chat and quick reactions."""

from tablee.engines.text import trimmed
from tablee.protocol.messages import CHAT_LENGTH, CHAT_LINES, React, Refused, Say

from .model import Gesture, Line, Person, Room, Talk

_GESTURES = 8
"""The last few reactions are stored, because that is how they reach the other processes."""


def say(room: Room, sender: Person, message: Say) -> Room:
    lines, text = room.talk.lines, trimmed(message.text)
    if not 0 < len(text) <= CHAT_LENGTH:
        raise Refused("bad_message", f"A line has 1 to {CHAT_LENGTH} characters.", "length", CHAT_LENGTH)
    if any((line.player, line.command) == (sender.id, message.id) for line in lines):
        return room
    line = Line(lines[-1].n + 1 if lines else 1, sender.id, sender.name, text, message.id)
    return room._replace(talk=Talk((*lines, line)[-CHAT_LINES:], room.talk.gestures))


def react(room: Room, sender: Person, message: React) -> Room:
    gestures = room.talk.gestures
    if any((made.player, made.command) == (sender.id, message.id) for made in gestures):
        return room
    gesture = Gesture(
        gestures[-1].n + 1 if gestures else 1, sender.id, sender.name, message.emoji, message.id
    )
    return room._replace(talk=Talk(room.talk.lines, (*gestures, gesture)[-_GESTURES:]))
