from high_card import GAME

from tablee.protocol.suite import Profile, check, redealt


def other_hands(world, seat, chance):
    return world.with_state(hands=redealt(world.state.hands, {seat}, chance))


def test_high_card_keeps_the_contract():
    check(Profile(game=GAME, places=GAME.used, sealed=("play",), secrets={"other hands": other_hands}))
