"""The adapter over redis-py, for one Redis, a cluster or Sentinel."""
