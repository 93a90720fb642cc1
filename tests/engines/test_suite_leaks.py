"""The leak test can fail: every secret of every game is let out once, and the suite must name it."""

from dataclasses import replace
from zlib import crc32

import pytest

from tablee.engines.contract import Move
from tablee.engines.prompts import Refusal
from tablee.protocol.suite import Leak, check
from tablee.protocol.suite.leaks import SEALED, UNUSED
from tests.engines.profiles import PROFILES


def year_in_hand(deal, state):
    return [deal.cards[number].year for number in state.hands[0]]


def values_asked(deal, state):
    return state.question and deal.cards[state.question.card].values


SECRETS = {
    ("bac", "other hands"): lambda deal, state: state.hands[1][:1],
    ("bac", "the pile"): lambda deal, state: state.pile.cards[:1],
    ("quiz", "the pile"): lambda deal, state: state.pile[:1],
    ("quiz", "values"): values_asked,
    ("quiz", "answers"): lambda deal, state: [wager and wager.answer for wager in state.wagers],
    ("quiz", "stakes"): lambda deal, state: state.tokens[1],
    ("storyteller", "other hands"): lambda deal, state: state.hands[1][:1],
    ("storyteller", "the pile"): lambda deal, state: state.pile[:1],
    ("storyteller", "offers"): lambda deal, state: state.offers[1],
    ("storyteller", "owners"): lambda deal, state: state.phase == "vote" and state.offers[state.teller],
    ("storyteller", "votes"): lambda deal, state: state.votes,
    ("timeline", "the pile"): lambda deal, state: state.pile.cards[:1],
    ("timeline", "dates"): year_in_hand,
    ("vip", "other hands"): lambda deal, state: state.hands[1][:1],
    ("vip", "the piles"): lambda deal, state: state.starters[:1],
    ("vip", "teams"): lambda deal, state: state.teams[1],
    ("vip", "thumbs"): lambda deal, state: state.round.thumbs.count(True),
}


def in_the_public_view(game, secret):
    """Hidden in a count that looks harmless."""
    key = "rounds" if game.id == "quiz" else "pile"

    def public(deal, state):
        return replace(game.public(deal, state), **{key: crc32(repr(secret(deal, state)).encode())})

    return replace(game, public=public)


def leak_found(game, **profile):
    with pytest.raises(Leak) as caught:
        check(replace(PROFILES[game.id], game=game, **profile), players=[4])
    return caught.value


def test_every_declared_secret_is_planted_here():
    assert set(SECRETS) == {
        (game, secret) for game, profile in PROFILES.items() for secret in profile.secrets
    }


@pytest.mark.parametrize(("game", "secret"), SECRETS)
def test_a_secret_in_the_public_view_is_found(game, secret):
    profile = PROFILES[game]
    leaky = in_the_public_view(profile.game, SECRETS[game, secret])
    assert leak_found(leaky, secrets={secret: profile.secrets[secret]}, sealed=()).secret == secret


@pytest.mark.parametrize(
    ("game", "secret"), [("quiz", "answers"), ("storyteller", "votes"), ("vip", "thumbs")]
)
def test_a_sealed_choice_that_shows_is_found_from_the_name_of_its_action_alone(game, secret):
    leaky = in_the_public_view(PROFILES[game].game, SECRETS[game, secret])
    assert leak_found(leaky, secrets={}).secret == SEALED


def test_the_next_card_that_shows_is_found_with_no_word_from_the_game():
    leaky = in_the_public_view(PROFILES["vip"].game, lambda deal, state: deal.cards[state.pile.cards[0]])
    assert leak_found(leaky, secrets={}, sealed=()).secret == UNUSED


def test_a_leak_to_one_seat_only_is_found():
    game = PROFILES["vip"].game

    def private(deal, state, seat):
        return replace(game.private(deal, state, seat), team=state.teams[0 if seat == 3 else seat])

    leak = leak_found(replace(game, private=private))
    assert str(leak) == "Seat 3 can learn about teams from: team."


def test_a_leak_in_the_order_of_a_prompt_is_found():
    game = PROFILES["timeline"].game
    years = {}

    def public(deal, state):
        years.update({deal.id(number): deal.cards[number].year for number in sum(state.hands, ())})
        return game.public(deal, state)

    def prompts(public, private, seat):
        hands = tuple(tuple(sorted(hand, key=lambda card: years[card.id])) for hand in public.hands)
        return game.prompts(replace(public, hands=hands), private, seat)

    leak = leak_found(replace(game, public=public, prompts=prompts))
    assert str(leak).endswith("can learn about dates from: prompts.")


def test_a_leak_in_an_error_is_found():
    game = PROFILES["bac"].game

    def apply(deal, state, event, chance):
        outcome = game.apply(deal, state, event, chance)
        if isinstance(outcome, Refusal) and isinstance(event, Move):
            return replace(outcome, message=f"Not that word, in {state.hands}.")
        return outcome

    assert str(leak_found(replace(game, apply=apply))).endswith("can learn about other hands from: errors.")
