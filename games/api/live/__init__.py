"""Live game streams, as server-sent events.

A Postgres notification only wakes a game's streams. Each stream then reads the store from the last
event that it sent, so a lost or repeated notification cannot lose or repeat an event.
"""
