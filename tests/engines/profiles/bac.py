from dataclasses import replace
from itertools import permutations

from tablee.engines.bac import GAME, board
from tablee.engines.bac.state import BacOptions
from tablee.engines.bac.views import as_move, slides
from tablee.engines.prompts import any_filling
from tablee.protocol.suite import Profile, redealt


def places(deal, state):
    subject = () if state.turn.subject is None else (state.turn.subject,)
    return sum(state.hands, ()) + subject + state.pile.cards + state.pile.discards


def other_hands(world, seat, chance):
    state = world.state
    *hands, cards = redealt([*state.hands, state.pile.cards], {seat}, chance)
    return world.with_state(hands=tuple(hands), pile=replace(state.pile, cards=cards))


def pile(world, seat, chance):
    state = world.state
    return world.with_state(pile=replace(state.pile, cards=chance.shuffled(state.pile.cards)))


def moves_to_win(own, blocked, players):
    def moves(start, end):
        return board.distances(start)[end] if start else 4 - board.SQUARE[end]

    starts = (*own, None, None, None)[:3]
    open_lines = (line for line in board.winning_lines(players) if blocked.isdisjoint(line))
    return min(
        (sum(map(moves, starts, ends)) for line in open_lines for ends in permutations(line)), default=99
    )


def heads_for_a_line(match, position, seat, chance):
    public, prompt = position.public, position.prompts[seat][0]
    action = any_filling(prompt, chance)
    if prompt.action == "judge":
        return {**action, "accept": chance.happens(0.8)}
    if prompt.action == "examiner":
        targets = [letter for letter in prompt.fields["to"]["one_of"] if letter in sum(public.inkwells, ())]
        return {**action, "to": chance.pick(targets)} if targets else action
    if prompt.action not in ("answer", "buzz", "move"):
        return action
    # Its words are made up, so a bot refuses them all. Without an hourglass it would go on for ever.
    if prompt.action == "answer" and sum(answer.seat == seat for answer in public.refused) >= 4:
        return {"type": "pass"}
    own = public.inkwells[seat]
    blocked = board.taken(public.inkwells, public.examiner) - set(own)
    best = min(
        chance.shuffled(slides(public, seat)),
        key=lambda slide: moves_to_win(board.slid(own, slide), blocked, match.deal.players),
    )
    if prompt.action == "buzz":
        return {**action, "letter": best[1]}
    return {
        **action,
        **({"move": as_move(best)} if "move" in action else {"word": best[1] + action["word"][1:]}),
    }


PROFILE = Profile(
    game=GAME,
    places=places,
    secrets={"other hands": other_hands, "the pile": pile},
    aim=heads_for_a_line,
    variants=(BacOptions(lang="fr", repeats=True), BacOptions(spoken=True, length="short")),
)
