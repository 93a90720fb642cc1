"""What earns an award in The Exam."""

from collections.abc import Iterator

from ..contract import Feat
from .views import BacPublic
from .words import is_aloud


def feats(public: BacPublic) -> Iterator[Feat]:
    if (last := public.last) is None:
        return
    word = None if last.word is None or is_aloud(last.word) else last.word
    if last.word is not None and last.seat is not None:
        if not last.refused:
            yield Feat("quickest_word", last.seat, adds_up=True)
        if word:
            yield Feat("longest_word", last.seat, len(word), word)
    if last.defender is not None and last.ousted is None:
        yield Feat("passed_the_oral", last.defender, 1, word)
    if last.ousted not in (None, last.questioner):
        yield Feat("stern_examiner", last.questioner, adds_up=True)
    for answer in last.refused:
        if not is_aloud(answer.word):
            yield Feat("worth_a_try", answer.seat, len(answer.word), answer.word)
