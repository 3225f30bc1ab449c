"""Presence: when an account was last seen at a place, such as a game's lobby, by any web process.

`tracker` collects what one process sees, and `sightings` reads what all of them have stored.
"""
