"""What crosses the wire: messages, views, records, their encodings, and a client."""
