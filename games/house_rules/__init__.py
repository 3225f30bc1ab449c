"""House rules: rulesets that players and hosts define, and the building of their solver tables."""
