"""The failure that ends a command."""


class Fatal(Exception):
    """The command cannot go on. The command line prints the message, and exits with 1."""
