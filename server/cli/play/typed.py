"""How a prompt is shown, and how a typed line fills it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from tablee.engines.prompts import Action, Kind, Prompt
from tablee.engines.text import folded
from tablee.protocol.narration import label, printable


class Mistyped(ValueError):
    """The line is not a move. Nothing was sent."""


def _offered(kind: Kind) -> Sequence[Any]:
    return kind.get("one_of") or kind.get("some_of") or ()


def _keys(kind: Kind) -> list[str]:
    """Returns what to type for each value: itself when it is a capital or a plain word, else its rank."""
    if all(isinstance(value, str) and len(value) == 1 and value.isupper() for value in _offered(kind)):
        return [value.lower() for value in _offered(kind)]
    words = [folded(label(kind, value)) for value in _offered(kind)]
    plain = "labels" not in kind and all(word.isalnum() for word in words) and len(set(words)) == len(words)
    # A hand of numbered cards would be misread if "2" meant the second and not the two.
    numbered = all(word.isdecimal() for word in words) and len(set(words)) == len(words)
    return words if plain or numbered else [str(rank) for rank in range(1, len(words) + 1)]


def _is_text(field: tuple[str, Kind]) -> bool:
    return "text" in field[1]


def _asked(prompt: Prompt) -> list[tuple[str, Kind]]:
    """Returns the fields that offer a real choice. Texts come last, since they may hold spaces."""
    fields = [(n, k) for n, k in prompt.fields.items() if "text" in k or len(_offered(k)) > k.get("count", 1)]
    return sorted(fields, key=_is_text)


def usage(prompt: Prompt) -> str:
    words = [
        " ".join([name.upper()] * kind.get("count", 1)) for name, kind in _asked(prompt) if "text" not in kind
    ]
    texts = " | ".join(name.upper() for name, kind in _asked(prompt) if "text" in kind)
    return printable(" ".join([prompt.action, *words, texts]).strip())


def prompt_lines(prompt: Prompt) -> Iterator[str]:
    yield f"▶ {usage(prompt)}"
    for name, kind in prompt.fields.items():
        labels, title = [label(kind, value) for value in _offered(kind)], f"    {printable(name)}:"
        if "text" in kind:
            letters = " ".join(kind["text"].get("starts_with", ()))
            yield f"{title} {printable(f'a text that starts with one of {letters}') if letters else 'a text'}"
        elif len(labels) == 1 or _keys(kind) == list(map(folded, labels)):
            yield f"{title} {'  '.join(labels)}"
        else:
            yield title
            yield from (
                f"      {key.upper():>2}  {text}" for key, text in zip(_keys(kind), labels, strict=True)
            )


def action_of(line: str, prompts: Sequence[Prompt]) -> Action:
    prompt, rest = _chosen(line.strip(), prompts)
    try:
        return _filled(prompt, _asked(prompt), rest)
    except Mistyped:
        # Out of habit, somebody with one token left will still type it.
        with suppress(Mistyped):
            return _filled(prompt, sorted(prompt.fields.items(), key=_is_text), rest)
        raise


def _filled(prompt: Prompt, asked: Sequence[tuple[str, Kind]], rest: str) -> Action:
    action: Action = {"type": prompt.action}
    for name, kind in prompt.fields.items():
        if "text" not in kind:
            action[name] = kind["one_of"][0] if "one_of" in kind else list(kind["some_of"])
    texts = [name for name, kind in asked if "text" in kind]
    for name, kind in asked:
        if name not in texts:
            count = kind.get("count", 1)
            words = rest.split(maxsplit=count)
            values = [_value(name, kind, word) for word in words[:count]]
            if len(values) < count:
                raise Mistyped(f"Type: {usage(prompt)}")
            action[name], rest = values[0] if "one_of" in kind else values, "".join(words[count:])
    written = rest.split("|", len(texts) - 1) if rest else []
    if len(written) != len(texts):
        raise Mistyped(f"Type: {usage(prompt)}")
    return action | dict(zip(texts, map(str.strip, written), strict=True))


def _chosen(line: str, prompts: Sequence[Prompt]) -> tuple[Prompt, str]:
    """Returns the prompt that a line answers, and the rest of the line. An obvious name may be left out."""
    if not prompts:
        raise Mistyped("You have no move to make now. /help lists the commands.")
    first, _, rest = line.partition(" ")
    for prompt in prompts:
        if prompt.action == first.lower():
            return prompt, rest.strip()
    likely = [prompt for prompt in prompts if _asked(prompt)] if line and len(prompts) > 1 else prompts
    if len(likely) != 1:
        raise Mistyped(f"Type one of: {'; '.join(map(usage, prompts))}")
    return likely[0], line


def _value(name: str, kind: Kind, word: str) -> Any:
    keys = _keys(kind)
    if folded(word) not in keys:
        raise Mistyped(f"{name} is one of: {' '.join(keys)}")
    return _offered(kind)[keys.index(folded(word))]
