"""The web app says as much about a deck's faults in every language as the server says in English."""

import re
from pathlib import Path

import pytest

from tablee.server.decks.causes import _MESSAGES

ROOT = Path(__file__).parents[2]
LANGUAGES = ROOT / "client/src/i18n/languages"


def fields(text):
    return set(re.findall(r"\{(about|limit|millions)\b", text))


def causes_in(catalogue):
    """Maps each reason of the section `deckCauses` to the source of its texts."""
    section = re.search(r"^  deckCauses: \{\n(.*?)^  \},", catalogue.read_text("utf-8"), re.S | re.M)[1]
    _, *parts = re.split(r"^    (\w+):", section, flags=re.M)
    return dict(zip(parts[::2], parts[1::2], strict=True))


@pytest.mark.parametrize("name", sorted({file.name for file in LANGUAGES.glob("*.ts")} - {"en.ts"}))
def test_every_reason_has_a_text_that_names_what_the_english_one_names(name):
    games = "".join(file.read_text("utf-8") for file in ROOT.glob("engines/*/deck.py"))
    english = dict.fromkeys(re.findall(r'Remark\(\s*"(\w+)"', games), "")
    english |= {"shelf_full": "{millions}", "share_full": "{millions}", "busy": "", "uploads": ""}
    english |= {reason: str(texts) for reason, texts in _MESSAGES.items()}
    english |= causes_in(LANGUAGES / "en.ts")
    assert {"tied_values", "year", "network"} <= english.keys()
    translated = {reason: fields(texts) for reason, texts in causes_in(LANGUAGES / name).items()}
    assert {reason: translated.get(reason) for reason in english} == {
        reason: fields(texts) for reason, texts in english.items()
    }
