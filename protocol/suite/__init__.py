"""The one test suite that every game must pass, ours and those of other packages."""

from .leaks import Leak
from .players import Broken
from .profile import Profile, World, redealt
from .recording import playthrough
from .strength import WinRate, level_win_rate, win_rate
from .trial import check

__all__ = [
    "Broken",
    "Leak",
    "Profile",
    "WinRate",
    "World",
    "check",
    "level_win_rate",
    "playthrough",
    "redealt",
    "win_rate",
]
