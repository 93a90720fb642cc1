"""What to print when the view changes."""

from collections.abc import Iterator

from tablee.protocol.client import View
from tablee.protocol.narration import titles, told
from tablee.protocol.view import RoomView, changed, prompts_of

from .typed import prompt_lines

_ROOM_KEYS = RoomView.__annotations__.keys() - {"last"}


def news(before: View, view: View) -> Iterator[str]:
    """Yields the lines that tell what has changed, or the whole view when `before` is empty."""
    room, cards = view["room"], titles(view)
    if _heading(view) != (before and _heading(before)) or view["step"] != before["step"]:
        yield ""
        yield f"── {_heading(view)} ──"
    if room["status"] == "lobby" and room["options"] != (before and before["room"]["options"]):
        yield f"options: {told(room['options'])}"
    if _people(view) != (before and _people(before)):
        yield _people(view)
    for key, value in changed(before, view).items():
        if key not in _ROOM_KEYS and value not in (None, []):
            yield from _value_lines(key, value, cards)
    if view["result"] and not before.get("result"):
        for key, value in view["result"].items():
            yield from _value_lines(key, value, cards)
        yield f"Won by {names(view, view['result']['winners']) or 'nobody'}."
    if (view["prompts"], view["step"]) != (before.get("prompts"), before.get("step")):
        for prompt in prompts_of(view):
            yield from prompt_lines(prompt)


def names(view: View, seats: list[int]) -> str:
    return ", ".join(view["players"][seat]["name"] for seat in seats)


def _heading(view: View) -> str:
    room = view["room"]
    moment = view["phase"] if room["status"] == "playing" else room["status"]
    return f"{room['code']} · {room['game']} · {moment}"


def _people(view: View) -> str:
    def one(seat: int) -> str:
        player = view["players"][seat]
        marks = {
            "you": seat == view["you"],
            "host": seat == view["room"]["host"],
            "bot": player["bot"],
            "offline": not player["online"],
        }
        notes = ", ".join(mark for mark, holds in marks.items() if holds)
        return f"{seat} {player['name']}" + (f" ({notes})" if notes else "")

    bench = ", ".join(guest["name"] for guest in view["bench"])
    return f"seats: {' · '.join(map(one, range(len(view['players'])))) or 'none taken'}" + (
        bench and f"; bench: {bench}"
    )


def _value_lines(key: str, value: object, cards: dict[str, str]) -> Iterator[str]:
    """Yields a value on one line, or a long one with a line for each of its parts."""
    whole = told(value, cards)
    if len(whole) < 80 or not isinstance(value, list | dict):
        yield f"{key}: {whole}"
        return
    yield f"{key}:"
    if isinstance(value, dict):
        yield from (f"    {name}: {told(part, cards)}" for name, part in value.items())
    else:
        # A list of lists is one by seat.
        yield from (
            f"    {f'{n}: ' * isinstance(part, list)}{told(part, cards)}" for n, part in enumerate(value)
        )
