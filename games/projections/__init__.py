"""Tables that can be rebuilt from the events, and the queries on them."""
