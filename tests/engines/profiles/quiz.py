from dataclasses import replace

from tablee.engines.contract import Options
from tablee.engines.quiz import GAME
from tablee.engines.quiz.rules import LETTERS
from tablee.engines.quiz.sides import side_of, tokens
from tablee.protocol.suite import Profile


def places(deal, state):
    """The questions, then each side's tokens, numbered apart from them."""
    asked = [outcome.question.card for outcome in state.played]
    rounds = [outcome.wagers for outcome in state.played]
    if state.phase == "bet":
        asked.append(state.question.card)
        rounds.append(state.wagers)
    spent = [(side, wager.stake) for wagers in rounds for side, wager in enumerate(wagers) if wager]
    left = [(side, token) for side, tokens in enumerate(state.tokens) for token in tokens]
    return [*state.pile, *asked, *(-100 * side - token for side, token in spent + left)]


def pile(world, seat, chance):
    return world.with_state(pile=chance.shuffled(world.state.pile))


def values(world, seat, chance):
    state, cards = world.state, {}
    for number in state.pile[:2] + ((state.question.card,) if state.phase == "bet" else ()):
        a, b, c = chance.shuffled((1, 20, 300))
        cards[number] = replace(world.cards[number], a_value=a, b_value=b, c_value=c)
    return world.with_cards(cards)


def answers(world, seat, chance):
    state, own = world.state, None if seat is None else side_of(seat, world.players)
    if state.phase != "bet":
        return world
    wagers = tuple(
        wager if wager is None or side == own else replace(wager, answer=chance.pick(LETTERS))
        for side, wager in enumerate(state.wagers)
    )
    return world.with_state(wagers=wagers)


def stakes(world, seat, chance):
    """Every other side has played its tokens in another order, in all the rounds so far."""
    state, own = world.state, None if seat is None else side_of(seat, world.players)
    box = tokens(world.players)
    swaps = [
        dict(zip(box, box if side == own else chance.shuffled(box), strict=True))
        for side in range(len(state.tokens))
    ]

    def swapped(wagers):
        return tuple(w and replace(w, stake=swap[w.stake]) for w, swap in zip(wagers, swaps, strict=True))

    left = tuple(tuple(sorted(map(swap.get, held))) for held, swap in zip(state.tokens, swaps, strict=True))
    past = tuple(replace(outcome, wagers=swapped(outcome.wagers)) for outcome in state.played)
    return world.with_state(tokens=left, wagers=swapped(state.wagers), played=past)


PROFILE = Profile(
    game=GAME,
    places=places,
    secrets={"the pile": pile, "values": values, "answers": answers, "stakes": stakes},
    sealed=("bet",),
    variants=(Options(lang="fr"),),
)
