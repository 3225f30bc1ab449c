"""Operations on games. Most load a game, ask the engine to decide, and append the events."""
