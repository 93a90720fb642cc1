"""What to print when the view changes."""

from collections.abc import Callable, Iterator

from tablee.protocol.client import View
from tablee.protocol.narration import titles, told
from tablee.protocol.view import RoomView, changed, prompts_of

from .room_news import crowd_lines, names, people_lines, table_lines
from .typed import prompt_lines

_ROOM_KEYS = RoomView.__annotations__.keys() - {"last"}
_USUAL_SETTINGS = {"locked": False, "chat": "on", "approve": False, "filter": False}


def news(before: View, view: View) -> Iterator[str]:
    """Yields the lines that tell what has changed, or the whole view when `before` is empty."""
    room, cards = view["room"], titles(view)
    if _heading(view) != (before and _heading(before)) or view["step"] != before["step"]:
        yield ""
        yield f"── {_heading(view)} ──"
    if room["status"] == "lobby" and room["options"] != (before and before["room"]["options"]):
        yield f"options: {told(room['options'])}"
    if settings := changed(before.get("room", _USUAL_SETTINGS), {key: room[key] for key in _USUAL_SETTINGS}):
        yield f"room: {told(settings)}"
    yield from _new_lines(people_lines, before, view)
    for key, value in changed(before, view).items():
        if key not in _ROOM_KEYS and value not in (None, []):
            yield from _value_lines(key, value, cards)
    yield from _new_lines(table_lines, before, view)
    yield from _crowd_news(before, view)
    if view["result"] and not before.get("result"):
        for key, value in view["result"].items():
            yield from _value_lines(key, value, cards)
        yield f"Won by {names(view, view['result']['winners']) or 'nobody'}."
    if (view["prompts"], view["step"]) != (before.get("prompts"), before.get("step")):
        for prompt in prompts_of(view):
            yield from prompt_lines(prompt)


def _heading(view: View) -> str:
    room = view["room"]
    moment = view["phase"] if room["status"] == "playing" else room["status"]
    return f"{room['code']} · {room['game']} · {moment}"


def _new_lines(lines: Callable[[View], Iterator[str]], before: View, view: View) -> list[str]:
    told_already = set(lines(before)) if before else set()
    return [line for line in lines(view) if line not in told_already]


def _crowd_news(before: View, view: View) -> Iterator[str]:
    crowd, earlier = view["crowd"] or {}, before.get("crowd") or {}
    if crowd.get("last") != earlier.get("last") or (view["mine"] and not before.get("mine")):
        yield from crowd_lines(view)
    if crowd.get("card") and crowd["card"] != earlier.get("card"):
        yield f"the crowd's card: {told(crowd['card'])}"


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
