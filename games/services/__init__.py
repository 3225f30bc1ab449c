"""What can be done to games: load, decide, append."""
