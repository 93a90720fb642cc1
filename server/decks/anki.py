"""Reads the settings at the top of an Anki export, and the HTML in its cells."""

import html
import re
from dataclasses import dataclass, replace

from .grid import Grid, filled_rows

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column) ?:(.*)\n?",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_HIDDEN = re.compile(
    r"<!--.*?(?:-->|$)|<(style|script)\b.*?(?:</\1>|$)|\[sound:[^][]*]", re.IGNORECASE | re.DOTALL
)
_BREAK = re.compile(r"</?(?:br|div|p|li|[ou]l|t[dhr]|h[1-6r]|blockquote)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_CLOZE = re.compile(r"\{\{c[0-9]+::([^{}]*?)(?:::[^{}]{0,80})?}}")
_MARKUP = re.compile(r"</(?:b|i|u|em|strong|div|span|p)>|<br ?/?>|&(?:nbsp|amp);")


@dataclass(frozen=True, slots=True)
class Export:
    """`text` has empty lines in place of the settings, so that rows keep their numbers."""

    text: str
    separator: str = ""
    html: bool = False
    technical: frozenset[int] = frozenset()
    """The places of the columns that hold Anki's own ids, decks and tags."""

    def cleaned(self, grid: Grid) -> Grid:
        if not self.html and not self.technical:
            return grid
        clean = plain_text if self.html else str
        rows = (
            (
                row.number,
                ["" if at in self.technical else clean(str(cell)) for at, cell in enumerate(row.cells)],
            )
            for row in grid.rows
        )
        return replace(grid, rows=filled_rows(rows))


def as_export(text: str) -> Export:
    """Any other text is an export with no settings."""
    settings: dict[str, str] = {}
    lines, at = [], len(text) - len(text.lstrip("\n"))
    start = text[:at]
    while found := _SETTING.match(text, at):
        settings[found[1].lower()] = found[2]
        lines.append(f"{found[2]}\n" if found[1].lower() == "columns" else "\n")
        at = found.end()
    separator = settings.get("separator", "")
    places = (value.strip() for name, value in settings.items() if name.endswith(" column"))
    return Export(
        start + "".join(lines) + text[at:],
        _SEPARATORS.get(separator.strip().lower(), separator if separator in _SEPARATORS.values() else ""),
        settings.get("html", "").strip("\t ;,").lower() == "true",
        frozenset(int(place) - 1 for place in places if re.fullmatch("[0-9]{1,3}", place)),
    )


def plain_text(markup: str) -> str:
    text = _TAG.sub("", _BREAK.sub(" ", _HIDDEN.sub("", _CLOZE.sub(r"\1", markup))))
    # `int` refuses the thousands of digits that only a damaged entity would have.
    return " ".join(html.unescape(re.sub("&#[0-9]{10,}", "", text)).split())


def looks_like_html(text: str) -> bool:
    return _MARKUP.search(text) is not None
