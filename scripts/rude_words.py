"""Derives `server/room/rude_words.txt` from the npm package `naughty-words`.

npm pack naughty-words@1.2.0
python scripts/rude_words.py naughty-words-1.2.0.tgz
"""

import json
import sys
import tarfile
from pathlib import Path

from tablee.engines.text import folded

TARGET = Path(__file__).parents[1] / "server" / "room" / "rude_words.txt"
CREDIT = """\
# Derived by scripts/rude_words.py from the List of Dirty, Naughty, Obscene and Otherwise Bad Words
# (naughty-words 1.2.0), by Shutterstock and its contributors, under CC BY 4.0:
# https://creativecommons.org/licenses/by/4.0/. Accents are folded, and some entries are left out or added.
"""
# These mostly have an ordinary meaning, and would spoil a clue or an answer.
ORDINARY = """bander bourre bourree domination escort eunuch folle gerbe gerber gueule hardcore meuf nude
pedale peter ramoner santorum scat shrimping skeet snatch snowballing suck sucks tanche trique twinkie xx"""
ADDED = "batard bougnoule connards couille dickhead fdp fucked fucker nique niquer ntm pd salopard wanker"


def main(package: str) -> None:
    words = set(ADDED.split())
    with tarfile.open(package) as archive:
        for lang in ("en", "fr"):
            listed = archive.extractfile(f"package/{lang}.json")
            assert listed
            words.update(folded(word).replace("-", " ") for word in json.load(listed))
    TARGET.write_text(
        CREDIT + "".join(f"{word}\n" for word in sorted(words - set(ORDINARY.split()))), "utf-8"
    )


if __name__ == "__main__":
    main(sys.argv[1])
