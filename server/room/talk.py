"""Chat and quick reactions."""

from tablee.engines.text import trimmed
from tablee.protocol.messages import CHAT_LENGTH, CHAT_LINES, React, Refused, Say

from .stored import Gesture, Line, Member, Talk
from .table import Table


def say(table: Table, member: Member, command: Say) -> None:
    lines, text = table.talk.lines, trimmed(command.text)
    if not 0 < len(text) <= CHAT_LENGTH:
        raise Refused("bad_message", f"A line has 1 to {CHAT_LENGTH} characters.", "length", CHAT_LENGTH)
    if not any(line.command == command.id and line.player == member.id for line in lines):
        line = Line(lines[-1].n + 1 if lines else 1, member.id, member.name, text, command.id)
        _keep(table, Talk((*lines, line)[-CHAT_LINES:], table.talk.gestures))


def react(table: Table, member: Member, command: React) -> None:
    """The last few are stored, since that is how they reach the other processes."""
    gestures = table.talk.gestures
    if not any(made.command == command.id and made.player == member.id for made in gestures):
        n = gestures[-1].n + 1 if gestures else 1
        gesture = Gesture(n, member.id, member.name, command.emoji, command.id)
        _keep(table, Talk(table.talk.lines, (*gestures, gesture)[-8:]))


def _keep(table: Table, talk: Talk) -> None:
    table.talk, table.changed = talk, True
    table.write("talk", talk)
