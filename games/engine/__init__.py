"""The rules of play, as pure functions.

`decide` turns a command into events, and `evolve` applies an event to a game's state. Neither reads
a clock, a database or a random source: the time and the game's secret are passed in.
"""
