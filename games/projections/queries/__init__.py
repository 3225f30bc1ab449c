"""Reading the aggregates. Names are joined here, so that a deleted account's is in no answer."""
