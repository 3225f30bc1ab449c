"""Compute exact expected scores, and from them advice, reviews, chances and the bots' moves.

This package uses no Django, clock or randomness. Scores, legal boxes and bonuses all come from
`games.rules`. The "Method" section of docs/analysis.md explains the approach and its terms.

To follow the code, start with `layout` (how a card is indexed), `rolls` and `scoring` (one turn),
and `induction` (the whole game). Then `turns` and `advice` answer questions about one position.
"""
