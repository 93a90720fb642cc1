"""A draw pile, and the discards from which it is rebuilt."""

from dataclasses import dataclass, replace

from .chance import Chance

Cards = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Pile:
    cards: Cards
    discards: Cards = ()
    rebuilt: bool = False

    def __len__(self) -> int:
        """How many cards could still be drawn."""
        return len(self.cards) + len(self.discards)

    def discard(self, *cards: int) -> "Pile":
        return replace(self, discards=self.discards + cards)

    def draw(self, count: int, chance: Chance) -> tuple[Cards, "Pile"]:
        """`count` cards from the top, or as many as there are."""
        if count <= len(self.cards) or not self.discards:
            return self.cards[:count], replace(self, cards=self.cards[count:])
        cards = self.cards + chance.shuffled(self.discards)
        return cards[:count], Pile(cards[count:], rebuilt=True)


def dealt(cards: Cards, players: int, each: int) -> tuple[tuple[Cards, ...], Cards]:
    """The hands, and the cards left."""
    hands = tuple(cards[seat * each : (seat + 1) * each] for seat in range(players))
    return hands, cards[players * each :]
