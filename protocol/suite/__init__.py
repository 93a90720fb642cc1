"""The one test suite that every game must pass, ours and those of other packages."""

from .strength import WinRate, win_rate

__all__ = ["WinRate", "win_rate"]
