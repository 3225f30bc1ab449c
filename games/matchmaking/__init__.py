"""Quick match, which pairs players who ask for the same kind of game."""
