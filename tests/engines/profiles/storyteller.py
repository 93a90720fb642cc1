from tablee.engines.storyteller import GAME
from tablee.engines.storyteller.rules import StorytellerOptions
from tablee.protocol.suite import Profile, redealt


def places(deal, state):
    return sum(state.hands, ()) + sum(filter(None, state.offers), ()) + state.pile + state.discards


def other_hands(world, seat, chance):
    *hands, pile = redealt([*world.state.hands, world.state.pile], {seat}, chance)
    return world.with_state(hands=tuple(hands), pile=pile)


def pile(world, seat, chance):
    return world.with_state(pile=chance.shuffled(world.state.pile))


def offers(world, seat, chance):
    """Which cards the others have sealed."""
    state = world.state
    if state.phase != "offer":
        return world
    *sealed, pile = redealt([*(offer or () for offer in state.offers), state.pile], {seat}, chance)
    return world.with_state(offers=tuple(offer or None for offer in sealed), pile=pile)


def owners(world, seat, chance):
    """Whose the cards on the table are, the storyteller's included."""
    state = world.state
    if state.phase != "vote":
        return world
    return world.with_state(offers=redealt(state.offers, {seat}, chance))


def votes(world, seat, chance):
    state = world.state
    if state.phase != "vote":
        return world
    cast = tuple(v if n == seat or v is None else chance.pick(state.table) for n, v in enumerate(state.votes))
    return world.with_state(votes=cast)


PROFILE = Profile(
    game=GAME,
    places=places,
    secrets={
        "other hands": other_hands,
        "the pile": pile,
        "offers": offers,
        "owners": owners,
        "votes": votes,
    },
    sealed=("offer", "vote"),
    variants=(StorytellerOptions(lang="fr", clue="mime"), StorytellerOptions(clue="spoken", length="short")),
)
