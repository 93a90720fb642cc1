"""Draws line charts as inline SVG, so that a report is one file that needs no script and no network."""

import math
from collections.abc import Mapping, Sequence
from html import escape

_WIDTH, _HEIGHT = 480, 220
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 16, 10, 26


def _step(span: float) -> float:
    """Returns a round number that cuts the span in five parts at most."""
    power = 10.0 ** math.floor(math.log10(span / 5))
    return next(power * digit for digit in (1, 2, 5, 10) if 5 * power * digit >= span)


def chart(title: str, series: Mapping[str, Sequence[float | None]], ticks: Sequence[str] = ()) -> str:
    """Draws one value a second, unless `ticks` names the values. None leaves a gap in its line."""
    count = max(map(len, series.values()))
    highest = max([1, *(value for values in series.values() for value in values if value)])
    step = _step(highest)
    levels = math.ceil(highest / step)

    def x(place: int) -> float:
        return round(_LEFT + (_WIDTH - _LEFT - _RIGHT) * place / max(1, count - 1), 1)

    def y(value: float) -> float:
        return round(_HEIGHT - _BOTTOM - (_HEIGHT - _TOP - _BOTTOM) * value / (levels * step), 1)

    marks = []
    for value in (level * step for level in range(levels + 1)):
        marks.append(f'<path class="grid" d="M{_LEFT} {y(value)}H{_WIDTH - _RIGHT}"/>')
        marks.append(f'<text x="{_LEFT - 8}" y="{y(value) + 4}" text-anchor="end">{value:,g}</text>')
    every = max(1, int(_step(count)))
    labels = dict(enumerate(ticks)) or {n - 1: f"{n} s" for n in range(every, count + 1, every)}
    for place, label in labels.items():
        marks.append(f'<text x="{x(place)}" y="{_HEIGHT - 6}" text-anchor="middle">{escape(label)}</text>')
    for number, values in enumerate(series.values()):
        path = "".join(
            # With round caps, "h0" draws a value that has no neighbour as a dot.
            f"{'L' if place and values[place - 1] is not None else 'M'}{x(place)} {y(value)}h0"
            for place, value in enumerate(values)
            if value is not None
        )
        marks.append(f'<path class="line s{number}" d="{path}"/>')
    legend = "".join(f'<span class="s{n}">{escape(name)}</span>' for n, name in enumerate(series))
    return (
        f"<figure><figcaption><b>{escape(title)}</b>{legend if len(series) > 1 else ''}</figcaption>"
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{escape(title)}">'
        f"{''.join(marks)}</svg></figure>"
    )
