"""Add ended games to the aggregates. The result is the same however the games are batched."""
