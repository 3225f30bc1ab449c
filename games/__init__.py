"""Games: their rules, their events, and all that is folded from them."""

from config import aliases

aliases.install()
