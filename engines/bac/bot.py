"""The Exam's bot: it has words for the subjects, plays for a line, and gets in the leader's way."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ..chance import Chance
from ..contract import Plan, Ruling, Seat, Sight
from ..decks import Card
from ..prompts import Prompt
from ..seats import without
from . import board, tactics
from .board import Letter
from .gibberish import is_gibberish
from .lexicon import all_words, words_for
from .rules import races
from .state import BacOptions
from .views import BacCard, BacPrivate, BacPublic, as_move, slides
from .words import among, is_aloud

T = TypeVar("T")
BacSight = Sight[BacOptions, BacPublic, BacPrivate]

PAUSE_AMONG_PEOPLE = (14, 25)
"""Seconds before it sends a word: most people have typed theirs by then."""
PAUSE_AMONG_BOTS = (3, 7)
_RECALL = 0.75
_GUESSES = 0.5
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
            gains = _gains(sight, sight.seat)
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
    return Plan(refuse if is_gibberish(answer.word) else accept, seconds)


def _best(items: Sequence[T], worth: Callable[[T], float], chance: Chance) -> T:
    """Ties are drawn, so that bots facing each other do not repeat a dance for ever."""
    worths = [worth(item) for item in items]
    top = max(worths)
    return chance.pick([item for item, its in zip(items, worths, strict=True) if its == top])


def _gains(sight: BacSight, seat: Seat) -> dict[board.Slide, float]:
    return tactics.gains(sight.public.inkwells, sight.public.examiner, seat)


def _rivals(sight: BacSight) -> list[Seat]:
    return [seat for seat in range(len(sight.public.inkwells)) if seat != sight.seat]


def _nearest_rival(sight: BacSight) -> float:
    public = sight.public
    return min(tactics.distance(public.inkwells, public.examiner, seat) for seat in _rivals(sight))


def _unsaid(sight: BacSight, words: Iterable[str]) -> list[str]:
    public = sight.public
    said = [answer.word for answer in public.answers + public.refused]
    if not sight.options.repeats:
        said += public.used
    return [word for word in words if not among(word, said)]


def _recalled(sight: BacSight, subject: str, letter: Letter) -> list[str]:
    """Drawn from the turn, so that thinking again brings no new word to mind."""
    public, lang = sight.public, sight.options.lang
    memory = Chance(f"{subject}:{public.turn}:{public.inkwells}", f"memory:{sight.seat}:{letter}")
    if known := words_for(lang, subject):
        return _unsaid(sight, [word for word in known.get(letter, ()) if memory.happens(_RECALL)])
    guesses = Chance(f"{subject}:{public.turn}", f"guess:{sight.seat}").happens(_GUESSES)
    return _unsaid(sight, [memory.pick(all_words(lang)[letter])]) if guesses else []


def _answer(sight: BacSight, chance: Chance) -> Plan:
    public = sight.public
    assert public.subject is not None
    # With a rival about to win, even a step backwards is worth it, to end the turn first.
    least = -1 if _nearest_rival(sight) <= 1 else 0
    gains = {slide: gain for slide, gain in _gains(sight, sight.seat).items() if gain >= least}
    words = {to: _recalled(sight, public.subject.text, to) for to in {to for _, to in gains}}
    playable = [slide for slide in gains if words[slide[1]]]
    rebuffs = sum(answer.seat == sight.seat for answer in public.refused)
    if not playable or rebuffs >= _GIVES_UP_AFTER:
        return Plan({"type": "pass"}, chance.between(*PAUSE_AMONG_BOTS))
    _, letter = _best(playable, gains.__getitem__, chance)
    players = len(public.inkwells)
    contested = any(
        races(seat, public.questioner, players) for seat in sight.people.difference(public.passed)
    )
    pause = PAUSE_AMONG_PEOPLE if contested else PAUSE_AMONG_BOTS
    action = "write" if public.spoken else "answer"
    return Plan({"type": action, "word": chance.pick(words[letter])}, chance.between(*pause))


def _card(sight: BacSight, chance: Chance) -> BacCard:
    """The examiner against a rival who is close; otherwise the subject that helps the others least."""
    subjects = [card for card in sight.private.hand if card.kind == "subject"]
    examiners = [card for card in sight.private.hand if card.kind == "examiner"]
    if examiners and (not subjects or _nearest_rival(sight) <= _DANGER):
        return examiners[0]
    wanted = [to for seat in _rivals(sight) for (_, to), gain in _gains(sight, seat).items() if gain > 0]

    def hardness(card: BacCard) -> float:
        words = words_for(sight.options.lang, card.text)
        return -sum(letter in words for letter in wanted)

    return _best(subjects, hardness, chance)


def _defend(sight: BacSight, chance: Chance) -> Plan:
    public, letter = sight.public, sight.public.examiner
    held = [Card(card.id, card.text) for card in sight.private.hand if card.kind == "subject"]
    subjects = [public.subject] if public.subject else held
    options = [(card, word) for card in subjects for word in _recalled(sight, card.text, letter)]
    if options:
        card, word = chance.pick(options)
    else:
        # It stammers the bare letter, which nobody accepts, and spares the table the whole hourglass.
        card, word = chance.pick(subjects), f"{letter}…"
        while not _unsaid(sight, [word]) and len(word) < 30:
            word += "?"
    action = {"type": "write" if public.spoken else "defend", "word": word}
    action |= {} if public.subject else {"card": card.id}
    return Plan(action, chance.between(4, 8))


def _place_examiner(sight: BacSight, prompt: Prompt, chance: Chance) -> Plan:
    inkwells = sight.public.inkwells

    def worth(letter: Letter) -> float:
        ousted = tactics.lead([without(own, letter) for own in inkwells], letter, sight.seat)
        if not any(letter in inkwells[rival] for rival in _rivals(sight)):
            return ousted
        odds = 0.7 if letter in _HARD_LETTERS else 0.25
        return odds * ousted + (1 - odds) * tactics.lead(inkwells, sight.public.examiner, sight.seat)

    letter = _best(prompt.fields["to"]["one_of"], worth, chance)
    # Long enough for the table to watch the spinner stop.
    return Plan({"type": prompt.action, "to": letter}, chance.between(3, 4))
