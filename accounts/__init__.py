"""People and their tokens. Knows nothing of games."""

from config import aliases

aliases.install()
