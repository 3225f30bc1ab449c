"""Phrases: a fixed, friendly list of things that players can say at the table."""
