"""Room codes: six letters, 24 bits."""

import re
import secrets

from tablee.protocol.messages import Refused

# No vowel, so no word. No D, N, P or V, which sound like T, M and B across a noisy room.
LETTERS = "BCFGHJKLMQRSTWXZ"
LENGTH = 6
_RUDE = re.compile(r"F[CKQG]|SHT|WTF|STF|KK|SS|HH|XX|SX|BTC|TCH|CCK|CLT|SLT|TWT|JZ|TG|QQ|BZ|ZB|GTF")
_SHAPE = re.compile(f"[A-Z]{{{LENGTH}}}")


def new_code() -> str:
    while _RUDE.search(code := "".join(secrets.choice(LETTERS) for _ in range(LENGTH))):
        pass
    return code


def read_code(typed: str) -> str | None:
    """None for what no room could be called."""
    code = typed.strip().upper()
    return code if _SHAPE.fullmatch(code) else None


def no_room() -> Refused:
    return Refused("no_room", "There is no room with this code. It may have expired.")
