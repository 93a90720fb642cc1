"""The rooms that this process has sockets for, and those sockets."""
