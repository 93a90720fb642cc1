"""The comparison as an SVG: a bar for each median, a whisker for each range."""

from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from .contenders import CONTENDERS
from .parts.compare import MODES
from .wording import figure, middle

_PANELS = {
    "cpu_us": "CPU for a move with Redis's, µs",
    "p50_ms": "p50 to the last view, ms",
    "bytes": "Bytes for a move",
    "memory_mb": "Server memory, MB",
}
_OURS, _THEIRS = "#b4532a", "#8d99a6"


def draw(compared: dict[str, Any], path: Path) -> None:
    modes = compared["runs"]
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "tablee", "font.size": 9}):
        sheet = Figure(figsize=(11, 0.3 + 2.1 * len(modes)), layout="constrained")
        rows = sheet.subfigures(len(modes), squeeze=False)[:, 0]
        for row, (mode, runs) in zip(rows, modes.items(), strict=True):
            row.suptitle(f"{MODES[mode].capitalize()} (less is better)", x=0.005, ha="left", weight="bold")
            labels = [CONTENDERS[name].label for name in runs]
            colours = [_OURS if CONTENDERS[name].fsync else _THEIRS for name in runs]
            panels = row.subplots(1, len(_PANELS), sharey=True)
            panels[0].invert_yaxis()
            for axes, (key, title) in zip(panels, _PANELS.items(), strict=True):
                axes.barh(labels, [middle(samples, key) for samples in runs.values()], color=colours)
                for place, samples in enumerate(runs.values()):
                    values = [sample[key] for sample in samples]
                    axes.hlines(place, min(values), max(values), color="black", linewidth=1)
                    label, end = figure(middle(samples, key)), (max(values), place)
                    axes.annotate(label, end, (6, 0), textcoords="offset points", va="center")
                axes.set_title(title, loc="left", size=9)
                axes.set_xlim(0, 1.25 * axes.get_xlim()[1])
                axes.set_xticks([])
                axes.tick_params(length=0)
                axes.spines[["top", "right", "bottom"]].set_visible(False)
        sheet.savefig(path, metadata={"Date": None, "Creator": None, "Format": None, "Type": None})
