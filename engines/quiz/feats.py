"""What earns an award in Three Stakes."""

from collections.abc import Iterator

from ..contract import Feat
from .views import QuizPublic


def feats(public: QuizPublic) -> Iterator[Feat]:
    if (last := public.last) is None:
        return
    given = [answer for answer in last.answers if answer]
    for side, answer in enumerate(last.answers):
        for seat in public.sides[side] if answer == last.answer else ():
            yield Feat("know_it_all", seat, adds_up=True)
            if len(given) > 1 and given.count(last.answer) == 1:
                yield Feat("against_all", seat, len(given), last.question.text)
    # Stakes are secret until the end.
    for side, stakes in enumerate(public.result.stakes if public.result else ()):
        for stake, hit in zip(stakes, public.hits[side], strict=True):
            for seat in public.sides[side] if stake else ():
                yield Feat("high_roller" if hit else "all_in_vain", seat, stake or 0, str(stake))
