from dataclasses import replace

from tablee.engines.prompts import any_filling
from tablee.engines.vip import GAME
from tablee.engines.vip.rules import VipOptions
from tablee.protocol.suite import Profile, redealt


def places(deal, state):
    return sum(state.hands, ()) + state.round.table + state.starters + state.pile.cards + state.pile.discards


def other_hands(world, seat, chance):
    state = world.state
    *hands, cards = redealt([*state.hands, state.pile.cards], {seat}, chance)
    return world.with_state(hands=tuple(hands), pile=replace(state.pile, cards=cards))


def piles(world, seat, chance):
    state = world.state
    starters, cards = redealt([state.starters, state.pile.cards], (), chance)
    return world.with_state(starters=starters, pile=replace(state.pile, cards=cards))


def teams(world, seat, chance):
    mixed = redealt([(team,) for team in world.state.teams], {seat}, chance)
    return world.with_state(teams=sum(mixed, ()))


def thumbs(world, seat, chance):
    state = world.state
    if state.phase != "thumbs":
        return world
    turned = tuple(up if n == seat or up is None else not up for n, up in enumerate(state.round.thumbs))
    return world.with_state(round=replace(state.round, thumbs=turned))


def sheds_cards(match, position, seat, chance):
    """Always plays a card, and lets every claim stand, so that a hand runs out."""
    prompt = position.prompts[seat][0]
    return {"type": "thumb", "up": True} if prompt.action == "thumb" else any_filling(prompt, chance)


PROFILE = Profile(
    game=GAME,
    places=places,
    secrets={"other hands": other_hands, "the piles": piles, "teams": teams, "thumbs": thumbs},
    sealed=("thumb",),
    aim=sheds_cards,
    variants=(VipOptions(lang="fr"), VipOptions(spoken=True, length="short")),
)
