"""Leaderboards and stats.

GET /leaderboards/{ruleset}                Leaderboard
GET /players/{username}/stats              a page of PlayerStats
GET /players/{username}/ratings            a page of RatingChange, newest first
GET /players/{username}/versus/{opponent}  a page of HeadToHead
GET /stats/scores, categories, dice, activity
"""
