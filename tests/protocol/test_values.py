"""Values as bytes, and back in their types."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from hashlib import sha256
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, NotRequired, TypedDict, TypeVar

import jsonschema
import msgpack
import pytest

from tablee.engines.contract import Options
from tablee.engines.registry import games
from tablee.protocol.markers import OmitsDefaults, Tagged
from tablee.protocol.options import completed, for_rules, options_schema
from tablee.protocol.values import Invalid, convert, from_json, pack, to_json, to_plain, unpack

# Three cards and a state of each game, with the digests of the bytes that release 2cd41b1 stored for them.
RELEASE = json.loads((Path(__file__).parent / "release" / "packed.json").read_text("utf-8"))
T = TypeVar("T")


class Suit(Enum):
    HEARTS = "hearts"


class Rank(IntEnum):
    ACE = 1


class Square(NamedTuple):
    x: int
    y: int


class Tree(TypedDict):
    type: str
    default: NotRequired[int]
    branches: tuple["Tree", ...]


@dataclass(frozen=True)
class Pair(Generic[T]):
    both: tuple[T, T]


@dataclass(frozen=True, slots=True)
class State:
    numbers: tuple[int | float, ...]
    seen: frozenset[int]
    by_seat: dict[int, tuple[Suit, Rank]]
    stakes: tuple[Literal[1, 2], Literal[True, "all"]]
    tree: Tree
    square: Square
    pair: Pair[Tree]
    before: "State | None" = None
    _turn: int = field(init=False, default=0)


def a_state(before=None):
    leaf = {"type": "leaf", "default": 1, "branches": ()}
    tree = {"type": "oak", "branches": (leaf,)}
    state = State(
        (1, 1.0, 2**63),
        frozenset({3}),
        {0: (Suit.HEARTS, Rank.ACE)},
        (1, True),
        tree,
        Square(1, 2),
        Pair((leaf, leaf)),
        before,
    )
    object.__setattr__(state, "_turn", 7)
    return state


@dataclass
class Knock(Tagged, OmitsDefaults):
    type = "knock"
    times: int = 1
    doors: list[str] = field(default_factory=list)


@dataclass
class Ring(Tagged):
    type = "ring"
    times: int = 1


def without_new_fields(value, before):
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if str(key) in before}
        return {key: without_new_fields(item, before[str(key)]) for key, item in kept.items()}
    if isinstance(value, list):
        return [without_new_fields(*pair) for pair in zip(value, before, strict=True)]
    return value


@pytest.mark.parametrize("game_id", RELEASE)
def test_cards_and_states_are_packed_into_the_bytes_that_the_release_stored(game_id):
    """A state may have gained fields since, which nothing hashes. A card's bytes are its fingerprint."""
    game, cards, state = games()[game_id], RELEASE[game_id]["cards"], RELEASE[game_id]["state"]
    assert (
        sha256(pack(from_json(json.dumps(cards["value"]), list[game.deck.card]))).hexdigest()
        == cards["sha256"]
    )
    read = from_json(json.dumps(state["value"]), game.state_type)
    packed = msgpack.unpackb(pack(read), strict_map_key=False)
    assert sha256(pack(without_new_fields(packed, state["value"]))).hexdigest() == state["sha256"]


def test_a_state_comes_back_with_the_same_types():
    state = a_state(before=a_state())
    assert repr(unpack(pack(state), State)) == repr(state)
    assert repr(convert(to_plain(state), State)) == repr(state)
    assert from_json(to_json({1: (Suit.HEARTS,)}), dict[int, tuple[Suit]]) == {1: (Suit.HEARTS,)}


def test_keys_may_be_tuples_and_values_bytes():
    board = {(0, 1): b"\xff"}
    assert unpack(pack(board), dict[tuple[int, int], bytes]) == board
    assert unpack(pack({1: (2,)}), Any) == {1: [2]}


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        ("3", int),
        (True, int),
        (3.0, int),
        (1, bool),
        ("1.5", float),
        (True, int | float),
        (b"a", str),
        ("a", bytes),
        (b"a", Literal["a"]),
        (True, Literal[1]),
        (1.0, Literal[1]),
        (1, Literal[True]),
        (True, Rank),
        ("1", Rank),
        (b"hearts", Suit),
        ("ab", tuple[str, ...]),
        ({"a": 1}, list[str]),
        ({"1": 1}, dict[int, int]),
        ([[1, 2]], dict[int, int]),
        ({"type": "oak", "default": "1", "branches": []}, Tree),
        ([1], Ring),
    ],
)
def test_no_value_passes_for_one_of_another_type(value, kind):
    with pytest.raises(Invalid):
        unpack(pack(value), kind)


@pytest.mark.parametrize(
    "text", ["", "NaN", "[1e999]", '{"a":18446744073709551616}', '"\\ud800"', "[" * 9999]
)
def test_json_that_could_not_be_stored_is_refused(text):
    with pytest.raises(Invalid):
        from_json(text.encode(), Any)


@pytest.mark.parametrize("data", [b"", b"\xc1", b"\x01\x01", b"\xa1\xff", b"\x81\x80\x01", b"\x91" * 9999])
def test_malformed_messagepack_is_refused(data):
    with pytest.raises(Invalid):
        unpack(data, Any)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"numbers": [1, "secret"]}, "`numbers.1` should be a valid integer or a valid number."),
        ({"tree": {"type": "secret"}}, "`tree.branches` is missing."),
        ({"seen": "secret"}, "`seen` should be a list."),
        ({"before": "secret"}, "`before` should be a map."),
        ({"by_seat": {"a\nb": []}}, "`by_seat.a\\nb.[key]` should be a valid integer."),
    ],
)
def test_an_error_is_one_line_that_names_the_field_and_not_its_value(change, message):
    with pytest.raises(Invalid) as raised:
        convert(to_plain(a_state()) | change, State)
    assert str(raised.value) == message


def test_tags_come_first_and_defaults_are_left_out_where_a_class_says_so():
    assert to_json([Knock(), Knock(2), Ring()]) == (
        b'[{"type":"knock"},{"type":"knock","times":2},{"type":"ring","times":1}]'
    )
    assert [unpack(pack(sound), Knock | Ring) for sound in (Knock(), Ring())] == [Knock(), Ring()]
    with pytest.raises(Invalid, match="known `type`"):
        convert({"times": 1}, Knock | Ring)


def test_what_cannot_be_packed_raises_and_spoils_nothing():
    with pytest.raises(TypeError):
        pack([1, object()])
    with pytest.raises(OverflowError):
        pack([1, 2**64])
    assert pack(1) == b"\x01"


def test_threads_do_not_write_into_each_others_bytes():
    values = [[Ring(n)] * 20_000 for n in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(pack, values * 4)) == list(map(pack, values)) * 4


def test_a_games_options_may_be_of_any_of_these_types():
    @dataclass(frozen=True)
    class Own(Options):
        suit: Suit = Suit.HEARTS
        tree: Tree | None = None
        bonuses: dict[str, int] = field(default_factory=lambda: {"ace": 1})

    game, tree = replace(games()["vip"], options=Own), {"type": "oak", "branches": []}
    options = json.loads(to_json(completed(game, {"tree": tree})))
    assert for_rules(game, options) == Own(tree={"type": "oak", "branches": ()})
    fits = jsonschema.Draft202012Validator(options_schema(game)).is_valid
    assert fits(options) and not fits({"tree": {"type": "oak"}}) and not fits({"suit": "cups"})
