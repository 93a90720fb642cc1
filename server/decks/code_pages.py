"""Guesses the code page of a text that is not Unicode, from the words that each one would give."""

import re
from collections import Counter

# What spreadsheets write as "CSV" on Windows, on an old Mac, in MS-DOS and on Unix.
_WESTERN = ("cp1252", "mac_roman", "cp850", "iso8859_15")
_CENTRAL = ("cp1250", "iso8859_2", "cp852")

_FRENCH = "àâæçéèêëîïôùûüœ"
_GERMAN = "äöüß"
# Then Spanish, Portuguese, Italian, Swedish, Danish, and the names of Central Europe that need no more.
_WESTERN_ALPHABETS = (_FRENCH, _GERMAN, "áéíóúüñ", "áàâãçéêíóôõú", "àèéìòù", "åäöé", "åæøé", "šž")
# Czech and Slovak, Polish, Hungarian, Romanian, and Croatian.
_CENTRAL_ALPHABETS = ("áäčďéěíĺľňóôŕřšťúůýž", "ąćęłńóśźż", "áéíóöőúüű", "ăâîşţ", "čćđšž", _GERMAN, "âçéëîô")

_SIGNS = frozenset("½¼¾’‘“”„«»–—…€£°²\u00a0")
_WORD = re.compile(r"[^\W\d_½¼¾²]+")
_MISPLACED = re.compile(
    r"[a-zà-ÿ][À-ÞŒŠŽ]|[a-z][ĄĆČĎĘĚŁŃŇŐŘŚŞŢŤŮŰŹŻ]|[a-zA-Z][…–—“„«‘£»][a-z]|\b’[a-z]{3}|^[’”»]|[½¼¾£][a-zA-Z]"
    # No Western language puts these letters here, but a Central European one read as Western does.
    r"|(?i:è[aeiouyk]|\bè[^rbvs\W]|õ(?!e)|ã(?![eos]|\b)|ñ(?![aeiouáéíóú])|œ(?![uidlcnst])|ì\w|ø[aeiu]\b|ù\w)",
    re.MULTILINE,
)
_OTHER_SCRIPT = re.compile(r"[^\x00-\x7f]{4}")


def likeliest(sample: bytes) -> tuple[str | None, bool]:
    """Returns the code page, or None if none gives words, and whether the choice is beyond doubt."""
    scores = {name: _oddness(sample.decode(name, "replace"), name) for name in (*_WESTERN, *_CENTRAL)}
    best = min(scores, key=lambda name: scores[name])
    text = sample.decode(best, "replace")
    accented = [character for character in text.lower() if not character.isascii()]
    if 12 * len(_OTHER_SCRIPT.findall(text)) > len(accented) or scores[best][0] > max(2, len(accented) / 3):
        return None, False
    is_french = all(character in _FRENCH or character in _SIGNS for character in accented)
    has_rival = scores["cp1250"] == scores[best] and sample.decode("cp1250", "replace") != text
    return best, best == "cp1252" and not scores[best][0] and (is_french or not has_rival)


def _oddness(text: str, code_page: str) -> tuple[int, int]:
    """Counts what no language would write, and then the letters that the likeliest language lacks."""
    alphabets = [
        set(letters) for letters in (_WESTERN_ALPHABETS if code_page in _WESTERN else _CENTRAL_ALPHABETS)
    ]
    letters = Counter(c for c in text.lower() if not c.isascii() and c not in _SIGNS)
    known = set().union(*alphabets)
    strangers = sum(count for letter, count in letters.items() if letter not in known)
    words = (known.intersection(word) for word in _WORD.findall(text.lower()) if not word.isascii())
    mixed = sum(not any(word <= alphabet for alphabet in alphabets) for word in words)
    foreign = min(sum(n for letter, n in letters.items() if letter not in alphabet) for alphabet in alphabets)
    return strangers + mixed + len(_MISPLACED.findall(text)), foreign
