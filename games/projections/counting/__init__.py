"""Adding ended games to the aggregates. The tables come out the same however games are batched."""
