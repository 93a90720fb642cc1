"""What a room does by itself: when its time has come, and after any change."""

from collections.abc import Callable

from . import bots, flow, host, seating
from .stored import Holder, Room
from .table import Table


def due(room: Room) -> int | None:
    """When the room must next be woken."""
    times, play = [host.due(room)], room.play
    if play and play.paused_at is None:
        times += [play.deadline, *[plan.due for plan in play.plans.values()]]
    return min(filter(None, times), default=None)


def renew_after_outage(table: Table, in_outage: Callable[[int], bool]) -> None:
    play = table.room.play
    if (
        play
        and play.paused_at is None
        and play.deadline
        and play.deadline <= table.now
        and in_outage(play.deadline)
    ):
        flow.renew(table, play)


def wake(table: Table) -> int | None:
    """If the sand ran out, by how many ms it is late."""
    if (moment := host.due(table.room)) is not None and moment <= table.now:
        seating.replace_absent_host(table)
    running = table.running
    if running is None or running.play.paused_at is not None or bots.move_if_due(table, running):
        return None
    deadline = running.play.deadline
    if deadline is None or deadline > table.now:
        return None
    flow.sand_out(table, running)
    return table.now - deadline


def hold(table: Table, process: str, members: set[str] | None) -> None:
    """Notes whose sockets a process has. None: it has no socket in this room, or it has died."""
    holders = table.room.holders
    before = holders.get(process)
    if members is None:
        table.changed |= holders.pop(process, None) is not None
    elif before is None or set(before.members) != members:
        host.before_arrival(table)
        holders[process] = Holder(before.since if before else table.now, sorted(members))
        table.changed = True


def settle(table: Table, bot_pace: float) -> None:
    """Draws the consequences of a change, before it is committed."""
    room = table.room
    if room.bench and (room.play is None or (room.play.over and room.host is None)):
        seating.to_lobby(table)
    host.settle(table)
    if running := table.running:
        flow.end_reveal_if_all_are_ready(table, running)
        if running.play.paused_at is None:
            bots.plan(table, running, bot_pace)
