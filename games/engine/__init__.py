"""The game as a decider: `decide` turns a command into events, and `evolve` folds them into state.

Pure: the time and the game's secret are passed in.
"""
