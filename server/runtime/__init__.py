"""What a server process runs on: settings, workers, logs, metrics, and a Redis of our own."""
