"""The failure that stops a server from starting."""


class CannotStart(Exception):
    """The server cannot start. The message is one plain line that says why."""
