"""What earns an award in Storyteller."""

from collections.abc import Iterator

from ..contract import Feat
from .views import StorytellerPublic


def feats(public: StorytellerPublic) -> Iterator[Feat]:
    if (last := public.last) is None:
        return
    images, found = {picture.id: picture.image for picture in last.table}, last.votes.count(last.card)
    voters = sum(vote is not None for vote in last.votes)
    if voters:
        award = "fooled_all" if found == 0 else "open_book" if found == voters else "perfect_clue"
        yield Feat(award, last.teller, 1 / (1 + found), last.clue, images[last.card])
    for card, owner in last.owners.items():
        if owner != last.teller and (lured := last.votes.count(card)):
            yield Feat("best_decoy", owner, lured, last.clue, images[card])
    for seat, vote in enumerate(last.votes):
        if vote == last.card:
            yield Feat("mind_reader", seat, adds_up=True)
