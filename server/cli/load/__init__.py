"""A load generator: many rooms of players, on real websockets."""
