"""What a room is, and how it changes. Nothing here awaits, reads a clock, draws at random or knows Redis."""
