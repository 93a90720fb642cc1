"""The protocol's reference and its TypeScript types, generated from the Python types."""
