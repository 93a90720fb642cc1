from bisect import bisect
from dataclasses import replace

from tablee.engines.contract import Options
from tablee.engines.timeline import GAME
from tablee.protocol.suite import Profile
from tablee.protocol.suite.leaks import UNUSED


def places(deal, state):
    return sum(state.hands, ()) + state.line + state.pile.cards + state.pile.discards


def pile(world, seat, chance):
    state = world.state
    return world.with_state(pile=replace(state.pile, cards=chance.shuffled(state.pile.cards)))


def dates(world, seat, chance):
    """Those of the cards in hand, one's own included, of the top of the pile, and of the crowd's card."""
    state, cards = world.state, {}
    for number in sum(state.hands, state.pile.cards[:3] + state.pile.cards[-state.turn :][:1]):
        if state.last is None or number != state.last.card:
            cards[number] = replace(world.cards[number], year=chance.below(4000) - 2000)
    return world.with_cards(cards)


def knows_the_dates(match, position, seat, chance):
    cards, state = match.deal.cards, position.state
    card = chance.pick(state.hands[seat])
    gap = bisect([cards[number].year for number in state.line], cards[card].year)
    # Two players who are never wrong would tie until the deck is spent.
    return {"type": "place", "card": match.deal.id(card), "gap": gap if chance.happens(0.8) else 0}


PROFILE = Profile(
    game=GAME,
    places=places,
    secrets={"the pile": pile, "dates": dates},
    crowd_card_from=("the pile", UNUSED),
    aim=knows_the_dates,
    variants=(Options(lang="fr"), Options(length="short")),
)
