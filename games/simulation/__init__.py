"""Fill a database with made-up players and games, for demonstrations and benchmarks."""
