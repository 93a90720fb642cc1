"""Rooms, their store, their sockets, and the command line."""
