"""What a room is and does, with no socket, no Redis and no clock of its own."""
