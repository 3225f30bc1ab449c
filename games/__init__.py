"""Games: their rules, their events, and all that is folded from them."""
