"""Accounts, and the tokens that they sign in with. This package knows nothing about games."""

from config import aliases

aliases.install()
