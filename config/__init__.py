"""The project: its settings, its servers, and the conventions that all of its API shares."""

from config import aliases

aliases.install()
