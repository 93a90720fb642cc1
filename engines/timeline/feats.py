"""What earns an award in Chronology."""

from collections.abc import Iterator

from ..contract import Feat
from .views import TimelinePublic

_CLOSE_YEARS = 10


def feats(public: TimelinePublic) -> Iterator[Feat]:
    if (last := public.last) is None or last.card is None or last.gap is None:
        return
    card, years = last.card, [dated.year for dated in public.line]
    if last.right:
        yield Feat("historian", last.seat, adds_up=True)
        if 0 < last.gap < len(years) - 1:
            narrowness = 1 / (1 + years[last.gap + 1] - years[last.gap - 1])
            yield Feat("tight_squeeze", last.seat, narrowness, card.text, card.image)
    else:
        miss = min(abs(card.year - year) for year in years[max(0, last.gap - 1) : last.gap + 1])
        award, merit = ("so_close", 1 / (1 + miss)) if miss <= _CLOSE_YEARS else ("time_traveller", miss)
        yield Feat(award, last.seat, merit, card.text, card.image)
