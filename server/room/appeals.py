"""A bot's ruling on somebody's answer: announcing it, appealing it, and the vote of the other people.

People also vote when the answer was said aloud, since bots cannot hear. The match sees only the bot's move.
"""

from dataclasses import replace

from tablee.engines.prompts import Action
from tablee.protocol.messages import Appeal, Refused, Uphold
from tablee.protocol.view import AppealInfo, BotVerdict

from . import hourglass
from .model import SAND, BotTurn, Match, Millis, Person, PersonId, Room, Timer

ANNOUNCE_MS = 4000
VOTE_MS = 15_000
HONOUR_APPEALS = 3
_BEFORE_THE_SAND_MS = 300


def announced(turn: BotTurn) -> bool:
    return turn.ruling is not None and not turn.ruling.sealed


def verdict_of(seat: int, turn: BotTurn) -> BotVerdict | None:
    verdict = turn.ruling.verdict if turn.ruling else None
    return BotVerdict(seat, verdict.accept, verdict.reason, verdict.about) if verdict else None


def schedule(room: Room, seat: int, due: Millis, now: Millis) -> Room:
    """Sets the time of a ruling that the bot would make at `due`, so that people can have their say."""
    match = hourglass.match_in_play(room)
    turn, deadline = match.bot_turns[seat], room.timers.get(SAND)
    ruling, last_moment = turn.ruling, deadline and deadline - _BEFORE_THE_SAND_MS
    assert ruling
    timer = Timer("bot_moves", seat)
    if ruling.sealed:  # Without a verdict of its own, the bot waits for the moves of the people.
        return room.with_timer(timer, due if ruling.verdict or turn.alone else last_moment)
    if ruling.verdict is None and _voters(room, turn):
        return _open_vote(room, seat, now)
    if ruling.verdict and not ruling.verdict.accept and room.seats[ruling.parties[0]].bot is None:
        due = max(due, now + ANNOUNCE_MS)
        if last_moment and (match.sand or 0) < 2 * ANNOUNCE_MS:  # It could otherwise never rule in time.
            due = min(due, last_moment)
    return room.with_timer(timer, due)


def _voters(room: Room, turn: BotTurn) -> list[PersonId]:
    parties = {
        person for seat in (turn.ruling.parties if turn.ruling else ()) for person in room.seats[seat].people
    }
    online = room.online - parties
    return [p.id for p in room.people.values() if p.id in online and p.admitted and not p.screen]


def _open_vote(room: Room, seat: int, now: Millis) -> Room:
    """The sand waits for the vote, or a late appeal would win for lack of time."""
    turn, end = hourglass.match_in_play(room).bot_turns[seat], now + VOTE_MS
    room = room.with_bot_turn(seat, replace(turn, votes={})).with_timer(Timer("bot_moves", seat), end)
    deadline = room.timers.get(SAND)
    return room.with_timer(SAND, deadline and max(deadline, end + _BEFORE_THE_SAND_MS))


def _contested(match: Match) -> tuple[int, BotTurn] | None:
    """Returns the ruling that can be appealed or is being voted on, with the seat of its bot."""
    for seat, turn in match.bot_turns.items():
        verdict = verdict_of(seat, turn)
        if announced(turn) and (turn.votes is not None or (verdict and not verdict.accept)):
            return seat, turn
    return None


def info(room: Room, match: Match) -> AppealInfo | None:
    if (found := _contested(match)) is None:
        return None
    (judge, turn), voters = found, _voters(room, found[1])
    assert turn.ruling
    seat, voting = turn.ruling.parties[0], turn.votes is not None
    if room.seats[seat].bot and not voting:
        return None
    waiting = tuple(voter for voter in voters if voting and voter not in (turn.votes or {}))
    on_honour = None if voters or voting else HONOUR_APPEALS - match.honour_appeals
    deadline = room.timers[Timer("bot_moves", judge)]
    return AppealInfo(seat, judge, deadline, voting, turn.ruling.verdict is None, waiting, on_honour)


def appeal(room: Room, sender: Person, message: Appeal, now: Millis) -> Room:
    match = hourglass.match_at_step(room, message.step)
    shown = info(room, match)
    if shown is None or shown.voting or shown.seat != room.seat_of(sender.id):
        raise Refused("illegal", "No refusal of your answer is being announced.", "no_appeal")
    if shown.on_honour == 0:
        raise Refused(
            "illegal", "You have used all of this match's appeals.", "no_appeals_left", HONOUR_APPEALS
        )
    if shown.on_honour:  # With nobody to vote, the vote ends at once, as a tie.
        room = room._replace(match=match._replace(honour_appeals=match.honour_appeals + 1))
    return _open_vote(room, shown.judge, now)


def uphold(room: Room, sender: Person, message: Uphold) -> Room:
    match = hourglass.match_at_step(room, message.step)
    shown = info(room, match)
    if shown is None or sender.id not in shown.waiting:
        raise Refused("illegal", "You have no vote to cast now.", "no_vote")
    turn = match.bot_turns[shown.judge]
    return room.with_bot_turn(
        shown.judge, replace(turn, votes={**(turn.votes or {}), sender.id: message.accept})
    )


def close_vote_if_decided(room: Room, now: Millis) -> Room:
    """Has the bot rule at once when the votes that are missing could no longer change the outcome."""
    shown = info(room, room.match) if room.match and room.match.bot_turns else None
    if room.match is None or shown is None or not shown.voting:
        return room
    lead = sum(1 if vote else -1 for vote in (room.match.bot_turns[shown.judge].votes or {}).values())
    decided = lead >= len(shown.waiting) or -lead > len(shown.waiting)
    return room.with_timer(Timer("bot_moves", shown.judge), min(now, shown.deadline)) if decided else room


def final_action(match: Match, turn: BotTurn) -> Action:
    """Returns a bot's move. Where people had a say, it rules as most of them did, and accepts on a tie."""
    ruling = turn.ruling
    assert turn.action
    if ruling is None or (ruling.verdict and turn.votes is None):
        return turn.action
    votes = list((turn.votes or {}).values())
    if ruling.sealed:
        votes = [move == ruling.accept for move in match.step_moves if move in (ruling.accept, ruling.refuse)]
    return ruling.accept if 2 * sum(votes) >= len(votes) else ruling.refuse
