"""Tablée against boardgame.io and Colyseus, and against its own targets. Linux only."""
