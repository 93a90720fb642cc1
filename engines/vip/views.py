"""What each seat sees of VIP Lounge, and what it may do."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from ..contract import Over, Seat, Waiting
from ..decks import Card, TextCard
from ..piles import Cards
from ..prompts import Prompt, one_of, text
from ..seats import sealed
from .rules import Act, Phase, Round, State, Team, VipDeal, counted, is_spoken, rounds, total, voters, winners

NAME_LENGTH = 80


class Play(TypedDict):
    card: str


class Pass(TypedDict):
    pass


class Accuse(TypedDict):
    pass


class Claim(TypedDict):
    """With the option `spoken` it has no `name`, which is said aloud."""

    name: NotRequired[str]


class Show(TypedDict):
    """With the option `spoken`, a claim in writing, for a bot or anybody else who cannot be heard."""

    name: str


class Thumb(TypedDict):
    up: bool


ACTIONS: dict[str, type] = {
    "play": Play,
    "pass": Pass,
    "accuse": Accuse,
    "claim": Claim,
    "show": Show,
    "thumb": Thumb,
}


@dataclass(frozen=True, slots=True)
class VipLast:
    """The last round, thumbs open. `stands` is null when nobody played. `drawn` counts cards, by seat."""

    round: int
    table: tuple[Card, ...]
    acts: tuple[Act | None, ...]
    claimant: Seat | None
    accuser: Seat | None
    claim: str | None
    thumbs: tuple[bool | None, ...]
    stands: bool | None
    drawn: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class VipResult:
    """`counted` gives the seats whose hands add up to each team's total."""

    winners: tuple[Seat, ...]
    teams: tuple[Team, ...]
    totals: dict[Team, int]
    counted: dict[Team, tuple[Seat, ...]]


@dataclass(frozen=True, slots=True)
class VipPublic:
    """`actor` is the seat whose turn it is, and `acts` what each seat did this round.

    `sealed` lists who has shown a thumb. `pile` counts the cards left to draw, discards included.
    `claim` is empty when the name was said aloud.
    """

    phase: Phase
    round: int
    rounds: int
    first: Seat
    actor: Seat | None
    acts: tuple[Act | None, ...]
    table: tuple[Card, ...]
    counts: tuple[int, ...]
    pile: int
    claimant: Seat | None
    accuser: Seat | None
    claim: str | None
    sealed: tuple[Seat, ...]
    last: VipLast | None
    result: VipResult | None
    spoken: bool = False


@dataclass(frozen=True, slots=True)
class VipPrivate:
    hand: tuple[Card, ...]
    team: Team
    thumb: bool | None


def _face(card_id: str, card: TextCard) -> Card:
    return Card(card_id, card.text)


def _cards(deal: VipDeal, cards: Cards) -> tuple[Card, ...]:
    return deal.faces(_face, cards)


def _last(deal: VipDeal, last: Round) -> VipLast:
    return VipLast(
        round=last.number,
        table=_cards(deal, last.table),
        acts=last.acts,
        claimant=last.claimant,
        accuser=last.accuser,
        claim=last.claim,
        thumbs=last.thumbs,
        stands=last.stands,
        drawn=last.drawn,
    )


def _result(teams: tuple[Team, ...], counts: tuple[int, ...]) -> VipResult:
    both: tuple[Team, ...] = ("vip", "dancers")
    return VipResult(
        winners=winners(teams, counts),
        teams=teams,
        totals={team: total(teams, counts, team) for team in both},
        counted={team: counted(teams, counts, team) for team in both},
    )


def public(deal: VipDeal, state: State) -> VipPublic:
    now, counts = state.round, tuple(map(len, state.hands))
    return VipPublic(
        phase=state.phase,
        round=now.number,
        rounds=rounds(deal),
        first=now.first,
        actor=now.actor if state.phase == "turn" else None,
        acts=now.acts,
        table=_cards(deal, now.table),
        counts=counts,
        pile=len(state.pile),
        claimant=now.claimant,
        accuser=now.accuser,
        claim=now.claim,
        sealed=sealed(now.thumbs),
        last=_last(deal, state.last) if state.last else None,
        result=_result(state.teams, counts) if state.phase == "over" else None,
        spoken=is_spoken(deal.options),
    )


def private(deal: VipDeal, state: State, seat: Seat) -> VipPrivate:
    return VipPrivate(_cards(deal, state.hands[seat]), state.teams[seat], state.round.thumbs[seat])


def prompts(public: VipPublic, private: VipPrivate, seat: Seat) -> tuple[Prompt, ...]:
    if seat == public.actor:
        cards = one_of([card.id for card in private.hand], [card.text for card in private.hand])
        accuse = () if public.claimant is None else (Prompt("accuse"),)
        return (Prompt("play", {"card": cards}), Prompt("pass"), *accuse)
    if public.phase == "claim" and seat == public.claimant:
        name = {"name": text(NAME_LENGTH)}
        return (Prompt("claim"), Prompt("show", name)) if public.spoken else (Prompt("claim", name),)
    to_show = public.phase == "thumbs" and private.thumb is None
    if to_show and seat in voters(len(public.counts), public.claimant, public.accuser):
        return (Prompt("thumb", {"up": one_of([True, False])}),)
    return ()


def status(public: VipPublic) -> Waiting | Over:
    if public.result:
        return Over(public.result.winners)
    return Waiting(public.phase, f"{public.round}/{public.actor}", 2 if public.phase == "thumbs" else 1)
