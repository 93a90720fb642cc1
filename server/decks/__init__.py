"""Turns an uploaded file into cards. `readers` runs `worker` in a process, and that calls `reading.read`."""
