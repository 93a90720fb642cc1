"""The Exam's bot: it has words for the subjects, plays for a line, and gets in the leader's way."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ..chance import Chance
from ..contract import BotLevel, Plan, Ruling, Seat, Sight
from ..decks import Card
from ..prompts import Prompt
from ..seats import without
from . import board, tactics
from .board import Letter
from .judging import verdict
from .lexicon import all_words, words_for
from .rules import races
from .state import BacOptions
from .views import BacCard, BacPrivate, BacPublic, as_move, slides
from .words import among, is_aloud

T = TypeVar("T")
BacSight = Sight[BacOptions, BacPublic, BacPrivate]


@dataclass(frozen=True, slots=True)
class _Skill:
    recall: float
    """The share of its words that come to mind."""
    more_words: bool
    guesses: float
    """How often it tries any word on a subject that it cannot place."""
    hinders: bool
    """Whether it plays its cards and the examiner against its rivals."""
    blocks: bool
    """Whether it also moves its inkwells to stand in their way, or just to take the turn from them."""
    pause_among_people: tuple[float, float]
    """Seconds before it sends a word. Most people have typed theirs after 14."""
    pause_among_bots: tuple[float, float]


_SKILLS: dict[BotLevel, _Skill] = {
    "easy": _Skill(0.25, False, 0, False, False, (23, 28), (5, 9)),
    "normal": _Skill(0.75, False, 0.5, True, False, (14, 25), (3, 7)),
    "hard": _Skill(1, True, 0.5, True, True, (7, 13), (2, 4)),
}
_GIVES_UP_AFTER = 2
_DANGER = 3
_HARD_LETTERS = "KQUXYZ"


def plan(sight: BacSight, chance: Chance) -> Plan:
    prompt = sight.prompts[0]
    match prompt.action:
        case "judge":
            return _judge(sight, chance)
        case "answer" | "buzz":
            return _answer(sight, chance)
        case "play":
            return Plan({"type": "play", "card": _card(sight, chance).id}, chance.between(2.5, 4))
        case "draw":
            return Plan({"type": "draw"}, chance.between(2.5, 3.5))
        case "move":
            gains = _own_gains(sight)
            slide = _best(slides(sight.public, sight.seat), gains.__getitem__, chance)
            return Plan({"type": "move", "move": as_move(slide)}, chance.between(1.5, 2.5))
        case "defend":
            return _defend(sight, chance)
        case _:
            return _place_examiner(sight, prompt, chance)


def _judge(sight: BacSight, chance: Chance) -> Plan:
    answer, seconds = sight.public.answers[0], chance.between(1.5, 2.5)
    accept, refuse = ({"type": "judge", "answer": answer.id, "accept": yes} for yes in (True, False))
    if is_aloud(answer.word):
        return Plan(accept, seconds, Ruling(None, accept, refuse, (answer.seat,)))
    assert sight.public.subject is not None
    found = verdict(sight.options.lang, sight.public.subject.text, answer.word)
    return Plan(accept if found.accept else refuse, seconds, Ruling(found, accept, refuse, (answer.seat,)))


def _best(items: Sequence[T], worth: Callable[[T], float], chance: Chance) -> T:
    """Ties are drawn, so that bots facing each other do not repeat a dance for ever."""
    worths = [worth(item) for item in items]
    top = max(worths)
    return chance.pick([item for item, its in zip(items, worths, strict=True) if its == top])


def _is_short(sight: BacSight) -> bool:
    return sight.options.length == "short"


def _gains(sight: BacSight, seat: Seat) -> dict[board.Slide, float]:
    return tactics.gains(sight.public.inkwells, sight.public.examiner, seat, _is_short(sight))


def _own_gains(sight: BacSight) -> dict[board.Slide, float]:
    gains = _gains(sight, sight.seat)
    if not _SKILLS[sight.level].blocks:
        return gains
    public = sight.public
    return {
        slide: gain + tactics.setback(public.inkwells, public.examiner, sight.seat, slide, _is_short(sight))
        for slide, gain in gains.items()
    }


def _rivals(sight: BacSight) -> list[Seat]:
    return [seat for seat in range(len(sight.public.inkwells)) if seat != sight.seat]


def _nearest_rival(sight: BacSight) -> float:
    public = sight.public
    return min(
        tactics.distance(public.inkwells, public.examiner, seat, _is_short(sight)) for seat in _rivals(sight)
    )


def _unsaid(sight: BacSight, words: Iterable[str]) -> list[str]:
    public = sight.public
    said = [answer.word for answer in public.answers + public.refused]
    if not sight.options.repeats:
        said += public.used
    return [word for word in words if not among(word, said)]


def _recalled(sight: BacSight, subject: str, letter: Letter) -> list[str]:
    """Drawn from the turn, so that thinking again brings no new word to mind."""
    public, lang, skill = sight.public, sight.options.lang, _SKILLS[sight.level]
    memory = Chance(f"{subject}:{public.turn}:{public.inkwells}", f"memory:{sight.seat}:{letter}")
    if known := words_for(lang, subject, skill.more_words):
        return _unsaid(sight, [word for word in known.get(letter, ()) if memory.happens(skill.recall)])
    guesses = Chance(f"{subject}:{public.turn}", f"guess:{sight.seat}").happens(skill.guesses)
    return _unsaid(sight, [memory.pick(all_words(lang)[letter])]) if guesses else []


def _answer(sight: BacSight, chance: Chance) -> Plan:
    public, skill = sight.public, _SKILLS[sight.level]
    assert public.subject is not None
    # With a rival about to win, even a step backwards is worth it, to end the turn first.
    least = -1 if skill.blocks or (skill.hinders and _nearest_rival(sight) <= 1) else 0
    gains = {slide: gain for slide, gain in _own_gains(sight).items() if gain >= least}
    words = {to: _recalled(sight, public.subject.text, to) for to in {to for _, to in gains}}
    playable = [slide for slide in gains if words[slide[1]]]
    rebuffs = sum(answer.seat == sight.seat for answer in public.refused)
    if not playable or rebuffs >= _GIVES_UP_AFTER:
        return Plan({"type": "pass"}, chance.between(*skill.pause_among_bots))
    _, letter = _best(playable, gains.__getitem__, chance)
    players = len(public.inkwells)
    contested = any(
        races(seat, public.questioner, players) for seat in sight.people.difference(public.passed)
    )
    pause = skill.pause_among_people if contested else skill.pause_among_bots
    action = "show" if public.spoken else "answer"
    return Plan({"type": action, "word": chance.pick(words[letter])}, chance.between(*pause))


def _card(sight: BacSight, chance: Chance) -> BacCard:
    """The examiner against a rival who is close; otherwise the subject that helps the others least.

    An easy bot picks the one that helps them most.
    """
    subjects = [card for card in sight.private.hand if card.kind == "subject"]
    examiners = [card for card in sight.private.hand if card.kind == "examiner"]
    hinders = _SKILLS[sight.level].hinders
    if examiners and (not subjects or (hinders and _nearest_rival(sight) <= _DANGER)):
        return examiners[0]
    wanted = [to for seat in _rivals(sight) for (_, to), gain in _gains(sight, seat).items() if gain > 0]

    def hardness(card: BacCard) -> float:
        words = words_for(sight.options.lang, card.text)
        return sum(letter in words for letter in wanted) * (-1 if hinders else 1)

    return _best(subjects, hardness, chance)


def _defend(sight: BacSight, chance: Chance) -> Plan:
    public, letter = sight.public, sight.public.examiner
    held = [Card(card.id, card.text) for card in sight.private.hand if card.kind == "subject"]
    subjects = [public.subject] if public.subject else held
    options = [(card, word) for card in subjects for word in _recalled(sight, card.text, letter)]
    if not options:
        return Plan({"type": "give_up"}, chance.between(4, 8))
    card, word = chance.pick(options)
    action = {"type": "show" if public.spoken else "defend", "word": word}
    action |= {} if public.subject else {"card": card.id}
    return Plan(action, chance.between(4, 8))


def _place_examiner(sight: BacSight, prompt: Prompt, chance: Chance) -> Plan:
    inkwells = sight.public.inkwells

    def worth(letter: Letter) -> float:
        if not _SKILLS[sight.level].hinders:
            return -any(letter in own for own in inkwells)
        ousted = tactics.lead(
            [without(own, letter) for own in inkwells], letter, sight.seat, _is_short(sight)
        )
        if not any(letter in inkwells[rival] for rival in _rivals(sight)):
            return ousted
        odds = 0.7 if letter in _HARD_LETTERS else 0.25
        return odds * ousted + (1 - odds) * tactics.lead(
            inkwells, sight.public.examiner, sight.seat, _is_short(sight)
        )

    letter = _best(prompt.fields["to"]["one_of"], worth, chance)
    # Long enough for the table to watch the spinner stop.
    return Plan({"type": prompt.action, "to": letter}, chance.between(3, 4))
