"""What earns an award in VIP Lounge."""

from collections.abc import Iterator

from ..contract import Feat
from .views import VipPublic


def feats(public: VipPublic) -> Iterator[Feat]:
    if (last := public.last) is None or last.claimant is None:
        return
    # The more criteria lay on the table, the harder the name was to find.
    yield Feat(
        "name_dropper" if last.stands else "boldest_bluff", last.claimant, len(last.table), last.claim or None
    )
    if last.accuser is not None:
        yield Feat("too_suspicious" if last.stands else "bouncer", last.accuser, adds_up=True)
    for seat, up in enumerate(last.thumbs):
        if up is not None and up == last.stands:
            yield Feat("voice_of_the_table", seat, adds_up=True)
