"""The rooms that this process serves: their queues and commits, their timers, and their websockets."""
