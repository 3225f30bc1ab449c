"""Read and write events. Only this package writes them, together with the game's snapshot."""
