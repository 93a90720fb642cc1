"""The rules of the games: pure functions, on the standard library alone."""
