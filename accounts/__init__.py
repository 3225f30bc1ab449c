"""People and their tokens. Knows nothing of games."""
