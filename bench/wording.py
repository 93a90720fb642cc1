"""Medians, ranges, verdicts and Markdown tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median

from .contenders import Sample


@dataclass(frozen=True)
class Target:
    measure: str
    target: str
    measured: str
    met: bool | None
    """None when the run was smaller than the target asks."""


@dataclass
class Section:
    title: str
    text: str
    targets: list[Target] = field(default_factory=list)


def figure(value: float) -> str:
    return f"{value:,.{0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2}f}"


def middle(samples: Sequence[Sample], key: str) -> float:
    return float(median(sample[key] for sample in samples))


def ranged(samples: Sequence[Sample], key: str) -> str:
    values = [sample[key] for sample in samples]
    spread = f" ({figure(min(values))}–{figure(max(values))})" if len(values) > 1 else ""
    return figure(median(values)) + spread


def ratio_target(
    measure: str, most: float, whose: str, key: str, ours: Sequence[Sample], theirs: Sequence[Sample]
) -> Target:
    """Judged on the medians. Says so when the best and worst runs fall on either side of the target."""
    ratio = middle(ours, key) / middle(theirs, key)
    ratios = [one[key] / other[key] for one in ours for other in theirs]
    close = "; runs fall on both sides" if min(ratios) <= most < max(ratios) else ""
    figures = f"{figure(middle(ours, key))} against {figure(middle(theirs, key))}"
    return Target(measure, f"at most {most:g}× {whose}", f"{ratio:.3f}× ({figures}{close})", ratio <= most)


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))
