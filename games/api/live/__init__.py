"""Live streams, as server-sent events.

A notification only wakes a game's streams. Each then reads the store from its own last event, so
a lost or doubled notification can neither lose nor double an event.
"""
