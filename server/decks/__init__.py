"""People's own decks: reading them, keeping them, and their routes."""
