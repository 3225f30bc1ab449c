"""Clubs: members, the results that they file, seasons, standings and knock-outs."""
