"""A sheet's events and state, with `decide` and `evolve`. It uses no database or clock."""
