"""Knock-outs among a club's members."""
