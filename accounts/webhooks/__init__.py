"""Webhooks that a key registers, to be posted each change in the change log."""
