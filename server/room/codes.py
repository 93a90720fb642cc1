"""Room codes: six letters, 24 bits."""

import re

from tablee.protocol.messages import Refused

from .events import Randomness

# Without vowels a code spells no word. D, N, P and V would sound like T, M and B across a noisy room.
LETTERS = "BCFGHJKLMQRSTWXZ"
LENGTH = 6
_RUDE = re.compile(r"F[CKQG]|SHT|WTF|STF|KK|SS|HH|XX|SX|BTC|TCH|CCK|CLT|SLT|TWT|JZ|TG|QQ|BZ|ZB|GTF")
_SHAPE = re.compile(f"[A-Z]{{{LENGTH}}}")


def new_code(random: Randomness) -> str:
    while _RUDE.search(code := "".join(LETTERS[byte % len(LETTERS)] for byte in random.randbytes(LENGTH))):
        pass
    return code


def read_code(typed: str) -> str | None:
    """Returns the code in capitals, or None if no room could have it."""
    code = typed.strip().upper()
    return code if _SHAPE.fullmatch(code) else None


def no_room() -> Refused:
    return Refused("no_room", "There is no room with this code. It may have expired.")
