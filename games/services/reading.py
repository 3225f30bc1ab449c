"""Read games and their events. Features use this, and never import the store.

Nothing here checks who is looking. To show a game to someone, go through `access`.
"""

from games.store.history import as_it_stood, events, events_around, events_of
from games.store.snapshots import Stored, load, load_many

__all__ = ["Stored", "as_it_stood", "events", "events_around", "events_of", "load", "load_many"]
