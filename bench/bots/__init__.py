"""Measures the bots, one module for each game."""
