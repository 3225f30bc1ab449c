"""Exact expected scores, and the advice, reviews and bots that follow from them.

No Django, clock or randomness. Scores, legal boxes and bonuses all come from `games.rules`.
"""
