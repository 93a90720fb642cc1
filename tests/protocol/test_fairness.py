"""The vectors of docs/fairness.md hold, for the engine and for a reader who has only that page."""

import hmac
import json
import re
from base64 import b32encode
from hashlib import sha256
from itertools import count
from pathlib import Path

from tablee.engines.chance import Chance, card_id, commitment
from tablee.engines.contract import Deal, Move, Options, SandOut
from tablee.protocol.record import recorded

PAGE = (Path(__file__).parents[2] / "docs" / "fairness.md").read_text("utf-8")
VECTORS = re.findall(r"`([^`]+)` \|$", PAGE.partition("### Test vectors")[2], re.MULTILINE)
SEED = "tablee"


def spaced(values):
    return " ".join(map(str, values))


def keyed(seed, message):
    return hmac.digest(seed.encode(), message.encode(), "sha256")


def draws(seed):
    counter = count()
    return lambda bound: int.from_bytes(keyed(seed, f"match:{next(counter)}"), "big") % bound


def shuffle(row, below):
    for i in reversed(range(1, len(row))):
        j = below(i + 1)
        row[i], row[j] = row[j], row[i]
    return row


def pile(seed, size, seen):
    below = draws(seed)
    return shuffle([n for n in range(size) if n not in seen], below) + shuffle(sorted(seen), below)


def id_of(seed, number):
    return b32encode(keyed(seed, f"card:{number}")[:5]).decode().lower()


def test_the_pages_recipe_gives_its_vectors():
    below, hashes = draws(SEED), [sha256(SEED.encode()).hexdigest()]
    for move in re.findall(r"the hash of .*?`(\[.*?\])`", PAGE):
        hashes.append(sha256((hashes[-1] + move).encode()).hexdigest())
    assert [
        hashes[0],
        keyed(SEED, "match:0").hex(),
        spaced(below(1000) for _ in range(5)),
        spaced(shuffle(list(range(10)), draws(SEED))),
        spaced(pile(SEED, 10, [2, 5, 7])),
        spaced([id_of(SEED, 0), id_of(SEED, 83)]),
        *hashes[1:],
    ] == VECTORS


def test_the_engine_gives_the_same():
    chance = Chance(SEED)
    first = recorded(commitment(SEED), Move(1, {"type": "claim", "name": "Molière"})).hash
    assert [
        commitment(SEED),
        f"{Chance(SEED).below(1 << 256):064x}",
        spaced(chance.below(1000) for _ in range(5)),
        spaced(Chance(SEED).shuffled(range(10))),
        spaced(Deal(2, Options(), range(10), frozenset({2, 5, 7}), str).pile(Chance(SEED))),
        spaced([card_id(SEED, 0), card_id(SEED, 83)]),
        first,
        recorded(first, SandOut()).hash,
    ] == VECTORS


def test_the_pages_recipe_finds_the_hands_of_a_real_match():
    record = json.loads((Path(__file__).parent / "records" / "timeline-1.json").read_bytes())
    top = pile(record["seed"], record["deck_size"], record["seen"])
    assert record["seen"]
    for seat in range(3):
        placed = next(move["action"]["card"] for move in record["moves"] if move["seat"] == seat)
        assert placed in [id_of(record["seed"], number) for number in top[6 * seat : 6 * seat + 6]]
